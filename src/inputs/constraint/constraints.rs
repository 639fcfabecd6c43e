//! The lines of a problem, with the rules that they were read into.

use super::answer::{AnswerRules, is_about_answer};
use super::error::ConstraintError;
use super::names::Scope;
use super::read;
use super::rule::{Expr, Root, Rule};
use super::tally::Tally;
use crate::model::value::Convention;
use crate::model::{Input, Interface, Parameter, Signature, Value};

/// What a problem promises of its inputs.
#[derive(Debug, Clone)]
pub struct Constraints {
    pub(super) scope: Scope,
    /// Those that were given, and then those that the signature implies.
    lines: Vec<String>,
    given: usize,
    pub(super) rules: Vec<Rule>,
    of_answer: AnswerRules,
}

impl Constraints {
    /// Reads `lines`, whose order does not matter.
    pub fn parse(interface: &Interface, lines: &[&str]) -> Result<Self, ConstraintError> {
        let implied = interface.convention().map(Convention::implied_constraints).unwrap_or_default();
        let given = lines.len();
        let lines = &Vec::from_iter(lines.iter().copied().chain(implied.iter().map(String::as_str)));
        let (scope, rules) = read::read(interface, lines, &|at| !is_about_answer(interface, lines[at]))?;
        let of_answer = AnswerRules::read(interface, lines)?;
        Ok(Self {
            scope,
            rules,
            of_answer,
            given,
            lines: lines.iter().map(|&line| line.to_owned()).collect(),
        })
    }

    /// These constraints and `more`. An error's `line` indexes `more`.
    pub fn with(&self, more: &[&str]) -> Result<Self, ConstraintError> {
        if let Some(line) = more.iter().position(|line| is_about_answer(self.interface(), line)) {
            let message = "only the problem's own `constraints` can speak of the answer".to_owned();
            return Err(ConstraintError { line, span: 0..more[line].len(), message });
        }
        let lines: Vec<_> = self.lines().iter().map(String::as_str).chain(more.iter().copied()).collect();
        Self::parse(self.interface(), &lines).map_err(|error| {
            match error.line.checked_sub(self.given) {
                Some(line) => ConstraintError { line, ..error },
                // A name that `more` defines has changed what an earlier line means.
                None => {
                    let message = format!("this conflicts with `{}`: {error}", self.lines[error.line]);
                    ConstraintError { line: 0, span: 0..more.first().map_or(0, |line| line.len()), message }
                }
            }
        })
    }

    pub fn lines(&self) -> &[String] {
        &self.lines[..self.given]
    }

    /// The lines, and after them those that the signature implies. A rule's `line` indexes these.
    pub fn all_lines(&self) -> &[String] {
        &self.lines
    }

    pub fn interface(&self) -> &Interface {
        &self.scope.interface
    }

    pub fn is_class(&self) -> bool {
        matches!(self.interface(), Interface::Class(_))
    }

    /// The input of a class that makes these calls: the reverse of [`Self::calls`].
    pub fn input_of_calls(&self, constructor: Vec<Value>, calls: Vec<(usize, Vec<Value>)>) -> Input {
        let mut names = vec![Value::Str(self.interface().name().unwrap_or_default().to_owned())];
        let mut lists = vec![Value::List(constructor)];
        for (method, arguments) in calls {
            names.push(Value::Str(self.methods()[method].name.clone()));
            lists.push(Value::List(arguments));
        }
        vec![Value::List(names), Value::List(lists)]
    }

    /// The parameters of the function or of the constructor.
    pub fn parameters(&self) -> &[Parameter] {
        self.scope.shared()
    }

    pub fn methods(&self) -> &[Signature] {
        self.scope.methods()
    }

    /// The rules for each call of `method`, or those on the whole input.
    pub fn rules(&self, method: Option<usize>) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.method == method)
    }

    /// What those rules can name.
    pub fn roots(&self, method: Option<usize>) -> Vec<Root> {
        self.scope.roots(method)
    }

    /// A class's last roots: the length of the sequence, the calls of each method, then whatever the lines need.
    pub fn tallies(&self) -> &[Tally] {
        &self.scope.tallies
    }

    pub fn first_tally(&self) -> usize {
        self.scope.first_tally()
    }

    /// The first line that speaks of the answer. Validation passes over such lines.
    pub fn line_on_answer(&self) -> Option<&str> {
        self.of_answer.first_line().map(|line| self.lines[line].as_str())
    }

    /// The first that bounds its size, which a solution whose integers overflow cannot tell.
    pub fn line_bounding_answer(&self) -> Option<&str> {
        self.of_answer.bounding_line.map(|line| self.lines[line].as_str())
    }

    /// A line that this answer to `input` breaks.
    pub fn broken_by_answer(&self, input: &[Value], answer: &Value) -> Option<&str> {
        self.of_answer.broken_line(input, answer).map(|line| self.lines[line].as_str())
    }

    /// Where all parameters are scalars, these constraints without the rules that cannot depend on `root`.
    pub fn on_scalar(&self, root: usize) -> Self {
        let mut rest = self.clone();
        rest.rules.retain(|rule| {
            let may_name_it = |it: &&Expr| it.path().is_none_or(|path| path.root == root);
            rule.form.condition().is_none_or(|condition| condition.quantities().iter().any(may_name_it))
        });
        rest
    }

    /// These constraints without what some lines, in order, say of the input. The names that they define stay.
    pub fn without_lines(&self, lines: &[usize]) -> Self {
        let mut rest = self.clone();
        rest.rules.retain(|rule| lines.binary_search(&rule.line).is_err());
        rest
    }
}
