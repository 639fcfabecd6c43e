//! Holds an input to the constraints on the answer, by asking a solution for that answer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::brute::{Size, size};
use super::helper::Helper;
use crate::execution::{Run, cores};
use crate::inputs::Constraints;
use crate::model::{Input, Value};
use crate::system::Cache;

#[derive(Clone)]
pub struct Vetter {
    helper: Helper,
    /// The inputs on which it ran out of time. None as hard is tried again.
    too_hard: Arc<Mutex<Vec<Size>>>,
}

impl Vetter {
    pub fn new(helper: Helper) -> Self {
        Self { helper, too_hard: Arc::default() }
    }

    /// For each input, why it may break a promise. A solution owes nothing to such an input, so a crash counts too.
    pub fn objections(
        &self,
        constraints: &Constraints,
        inputs: &[Input],
        cache: Option<&Cache>,
    ) -> Result<Vec<Option<String>>> {
        let helper = Helper { key: self.helper.key.with("vetting"), ..self.helper.clone() };
        let lists = helper.cached(cache, inputs, || self.answers(inputs))?;
        let objection = |(input, list): (&Input, Value)| {
            let title = &self.helper.title;
            match list.as_list().and_then(<[_]>::first) {
                Some(answer) => constraints
                    .broken_by_answer(input, answer)
                    .map(|line| format!("{title} answers {}, which breaks `{line}`", answer.brief())),
                None => constraints
                    .line_on_answer()
                    .map(|line| format!("{title} gives no answer, so this input may break `{line}`")),
            }
        };
        Ok(inputs.iter().zip(lists).map(objection).collect())
    }

    /// Each answer as a list of one, or an empty list. The easiest come first, so that few run out of time.
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Value>> {
        let mut answers = vec![Value::List(Vec::new()); inputs.len()];
        let mut left: Vec<_> = inputs.iter().map(size).zip(0..).collect();
        left.sort_unstable();
        loop {
            left.retain(|(own, _)| !self.too_hard().iter().any(|hard| own.0 >= hard.0 && own.1 >= hard.1));
            let part: Vec<_> = left.iter().map(|(_, at)| inputs[*at].clone()).collect();
            if part.is_empty() {
                return Ok(answers);
            }
            let runs = self.helper.runner.run(&part, &|_| false)?;
            for (position, ((size, at), run)) in left.drain(..runs.len()).zip(runs).enumerate() {
                let is_limit = |run: &Run| run.fault().is_some_and(|fault| fault.verdict.is_limit());
                // The crash may be the doing of the calls before it.
                let is_doubtful = run.result.is_err() && !is_limit(&run) && position > 0;
                let run = if is_doubtful {
                    cores::shared(|| self.helper.runner.run_alone(&inputs[at]))?
                } else {
                    run
                };
                if is_limit(&run) {
                    self.too_hard().push(size);
                }
                // An integer beyond the result's type is beyond any bound too.
                let answer = run.result.ok().and_then(|it| self.helper.well_typed(&inputs[at], it).ok());
                answers[at] = Value::List(Vec::from_iter(answer));
            }
        }
    }

    fn too_hard(&self) -> MutexGuard<'_, Vec<Size>> {
        self.too_hard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
