//! Makes a domain of constraints, or says why they give no inputs and what to change.

use std::collections::HashSet;

use super::class::{constructor_model, method_model};
use super::domain::{Domain, MAX_CELLS};
use super::enumerate::Enumerator;
use super::model::Model;
use super::prepare::{Lack, ModelError};
use super::random::Random;
use super::style::{Priority, Scale, Style};
use crate::inputs::constraint::rule::{Condition, Form, Rule};
use crate::inputs::constraint::{Constraints, Frame};
use crate::model::Interface;

/// How many items the search for a first input may handle, and how many all the searches for lines to blame may.
const SEARCH_WORK: usize = 10_000_000;
const BLAME_WORK: usize = 5_000_000;

#[derive(Debug, Clone, thiserror::Error)]
pub enum DomainError {
    /// Each entry says what one quantity lacks. There are none for a stdin/stdout problem.
    #[error("{}", unbounded(lacks))]
    Unbounded { lacks: Vec<Lack> },
    /// Without a proof, a bounded search found nothing.
    #[error("{}", unsatisfiable(lines, *is_proven))]
    Unsatisfiable { lines: Vec<String>, is_proven: bool },
    #[error(
        "`{parameter}` can hold {cells} items, but a generated input holds at most {MAX_CELLS}; \
         bound its lengths, or their product or sum"
    )]
    TooLarge { parameter: String, cells: i128 },
}

fn unbounded(lacks: &[Lack]) -> String {
    if lacks.is_empty() {
        "a stdin/stdout problem has no parameters to bound; give it a `generator`".to_owned()
    } else {
        format!("{}; add that to `constraints`", Vec::from_iter(lacks.iter().map(Lack::to_string)).join(", "))
    }
}

fn unsatisfiable(lines: &[String], is_proven: bool) -> String {
    let lines = lines.iter().map(|line| format!("`{}`", line.trim())).collect::<Vec<_>>().join(" and ");
    if is_proven {
        format!("no input meets {lines}; loosen or remove a line")
    } else {
        format!("no input was found that meets {lines}; loosen or remove a line, or write a `generator`")
    }
}

impl Domain {
    pub fn new(constraints: &Constraints) -> Result<Self, DomainError> {
        let is_proven = match Self::modelled(constraints) {
            Ok(domain) => {
                domain.check_size()?;
                if domain.has_input(SEARCH_WORK) {
                    return Ok(domain);
                }
                false
            }
            Err(ModelError::Unbounded(lacks)) => return Err(DomainError::Unbounded { lacks }),
            Err(ModelError::Contradiction) => true,
        };
        Err(DomainError::Unsatisfiable { lines: Self::lines_to_blame(constraints, is_proven), is_proven })
    }

    /// The lines that are each needed for there to be no input.
    fn lines_to_blame(constraints: &Constraints, is_proven: bool) -> Vec<String> {
        let (texts, mut seen) = (constraints.all_lines(), HashSet::new());
        // A repeat says nothing new, so it needs no trial.
        let (lines, repeats): (Vec<_>, Vec<_>) =
            (0..texts.len()).partition(|&line| seen.insert(&texts[line]));
        let mut rest = constraints.without_lines(&repeats);
        let (work, mut blamed) = (BLAME_WORK / lines.len().max(1), Vec::new());
        for line in lines {
            let trial = rest.without_lines(&[line]);
            match Self::modelled(&trial) {
                Err(ModelError::Contradiction) => rest = trial,
                Ok(domain) if !is_proven && domain.check_size().is_ok() && !domain.has_input(work) => {
                    rest = trial
                }
                _ => blamed.push(texts[line].clone()),
            }
        }
        blamed
    }

    pub(super) fn modelled(constraints: &Constraints) -> Result<Self, ModelError> {
        let rules: Vec<_> = constraints.rules(None).collect();
        if rules.iter().any(|rule| is_always_false(rule)) {
            return Err(ModelError::Contradiction);
        }
        let model = match constraints.interface() {
            Interface::Stdio => return Err(ModelError::Unbounded(Vec::new())),
            Interface::Function(_) => Model::build(&constraints.roots(None), |_| false, &rules).prepare(None),
            Interface::Class(_) => constructor_model(constraints),
        };
        let mut lacks = Vec::new();
        let mut methods = Vec::new();
        for method in 0..constraints.methods().len() {
            match method_model(constraints, method) {
                Err(ModelError::Unbounded(own)) => lacks.extend(own),
                other => methods.push(other?),
            }
        }
        match model {
            Ok(model) if lacks.is_empty() => {
                return Ok(Self { constraints: constraints.clone(), model, methods });
            }
            Err(ModelError::Contradiction) => return Err(ModelError::Contradiction),
            Err(ModelError::Unbounded(own)) => drop(lacks.splice(0..0, own)),
            Ok(_) => {}
        }
        lacks.dedup();
        Err(ModelError::Unbounded(lacks))
    }

    fn check_size(&self) -> Result<(), DomainError> {
        let too_large =
            |parameter: &str, cells| Err(DomainError::TooLarge { parameter: parameter.to_owned(), cells });
        if let Some(calls) =
            self.length().map(|length| self.model.spans[length].high).filter(|&calls| calls > MAX_CELLS / 4)
        {
            return too_large("calls", calls * 4);
        }
        let methods = self
            .methods
            .iter()
            .enumerate()
            .filter_map(|(method, model)| Some((Some(method), model.as_ref()?)));
        for (method, model) in [(None, &self.model)].into_iter().chain(methods) {
            for priority in [Priority::First, Priority::Last, Priority::Balanced] {
                let spans = &model.largest_spans(priority);
                let sizes = model.generated().map(|(root, layout)| (model.cells(layout, spans) - 1, root));
                if let Some((cells, root)) = sizes.max().filter(|(cells, _)| *cells > MAX_CELLS) {
                    return too_large(&self.constraints.roots(method)[root].name, cells);
                }
            }
        }
        Ok(())
    }

    /// Whether a search that handles about `work` items finds an input.
    fn has_input(&self, work: usize) -> bool {
        let sample = |index, scale| {
            let random = &mut Random::new(0, index);
            let style = Style::random(random, scale);
            self.sample_within(random, style, work / 5).is_some()
        };
        (0..4).any(|index| sample(index, Scale::Within(10)))
            || Enumerator::new(self, self.whole(), (work as u64 / 10).min(100_000)).next().is_some()
            || sample(0, Scale::Middling)
    }
}

/// Whether a rule compares constants, and wrongly. It narrows no span, so a model would not notice.
fn is_always_false(rule: &Rule) -> bool {
    let Form::Holds { condition: condition @ Condition::Compare(..), over: None } = &rule.form else {
        return false;
    };
    condition.quantities().is_empty() && Frame::of(&[]).holds(condition, &Default::default()) == Some(false)
}
