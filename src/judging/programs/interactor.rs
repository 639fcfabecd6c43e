//! A problem's interactor, which judges a solution while it runs.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::Programs;
use super::helper::{build_with_room, callee};
use crate::execution::protocol::Terms;
use crate::execution::{Environment, Interactor, posed};
use crate::model::{Input, Interface, Value};
use crate::problems::{Comparison, Problem};

pub fn build(environment: &Environment, problem: &Problem) -> Result<Option<Arc<Interactor>>> {
    ensure!(
        problem.interactor.is_some() || !problem.is_interactive,
        "{} is interactive, and has no interactor to play the other side; write one, and pass --interactor FILE \
         or name it as `interactor` in {}",
        problem.id,
        problem.spec.name
    );
    let Some(spec) = &problem.interactor else { return Ok(None) };
    let role = if spec.is_live { "interactor" } else { "checker" };
    let setup = build_with_room(environment, problem, role, &spec.program.file, Some(&Interface::Stdio))?;
    let callee = callee(role, &spec.program, &setup)?.context("an interactor needs a `protocol`")?;
    let terms = terms(problem, None);
    Ok(Some(Arc::new(Interactor { setup, callee, terms, passes: spec.passes, is_live: spec.is_live })))
}

/// With a checker, the arguments are that one's.
fn terms(problem: &Problem, own: Option<&Comparison>) -> Terms {
    let mut terms = own.map_or(&problem.terms, |own| &own.terms).clone();
    terms.arguments.retain(|_| problem.checker.is_none());
    terms
}

impl Programs<'_> {
    /// What stands for an answer where the interactor's word is the last, so that none is compared.
    pub fn blank_answer(&self) -> Option<Value> {
        (self.interactor.is_some() && self.checker.is_none()).then(|| Value::Bytes(Vec::new()))
    }

    /// An input as a solution's runner takes it: with its answer and its group's terms, if an interactor reads those.
    pub fn posed(&self, own: Option<&Comparison>, input: Input, answer: Option<&Value>) -> Input {
        if self.interactor.is_some() { posed(input, answer, &terms(self.problem, own)) } else { input }
    }
}
