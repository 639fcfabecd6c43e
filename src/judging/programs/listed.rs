//! Holds listed cases against the validator and the reference, and fills in the answers that they lack.

use anyhow::Result;

use super::Programs;
use crate::model::{Input, Value};
use crate::problems::{Case, Example};

impl Programs<'_> {
    /// The inputs and answers of listed cases, once the validator and the reference have approved them.
    pub fn approve(&self, cases: &[&Case]) -> Result<(Vec<Input>, Vec<Option<Value>>)> {
        self.approve_loaded(cases, cases.iter().map(|case| case.load()).collect::<Result<_>>()?)
    }

    pub(in crate::judging) fn approve_loaded(
        &self,
        cases: &[&Case],
        examples: Vec<Example>,
    ) -> Result<(Vec<Input>, Vec<Option<Value>>)> {
        let (inputs, written): (Vec<_>, Vec<_>) =
            examples.into_iter().map(|example| (example.input, example.expected)).unzip();
        for (case, objection) in cases.iter().zip(self.ask_validator(&inputs, true)?) {
            objection.map_or(Ok(()), |reason| Err(case.input_error(&reason)))?;
        }
        if self.interactor.is_some() {
            let answer = |(input, written): (&Input, Option<Value>)| match written {
                Some(written) => Ok(Some(written)),
                None => Ok(self.expected(std::slice::from_ref(input), true)?.remove(0)),
            };
            let answers = inputs.iter().zip(written).map(answer).collect::<Result<_>>()?;
            return Ok((inputs, answers));
        }
        // A brute force would only add to the wait for cases that have their answers.
        let is_answered = self.reference.is_none() && written.iter().all(Option::is_some);
        let computed = if is_answered { vec![None; inputs.len()] } else { self.expected(&inputs, true)? };
        let mut expected = Vec::new();
        for (((case, input), written), computed) in cases.iter().zip(&inputs).zip(written).zip(computed) {
            let answer = match (written, computed) {
                (Some(written), Some(computed)) => Some(self.agreed(case, input, written, &computed)?),
                (written, computed) => written.or(computed),
            };
            if let Some(answer) = &answer
                && let Some(line) = self.problem.constraints.broken_by_answer(input, answer)
            {
                return Err(
                    case.input_error(&format!("its answer is {}, which breaks `{line}`", answer.brief()))
                );
            }
            expected.push(answer);
        }
        Ok((inputs, expected))
    }

    fn agreed(&self, case: &Case, input: &Input, written: Value, computed: &Value) -> Result<Value> {
        let Err(mismatch) = self.compare(None, input, computed, &written)? else { return Ok(written) };
        if self.reference_confirms(input, &written)? {
            return Ok(written);
        }
        let detail =
            if mismatch.message.is_empty() { mismatch.message } else { format!(" ({})", mismatch.message) };
        let authority = if self.reference.is_some() { "the reference" } else { "the brute force" };
        let (written, computed) = (written.brief(), computed.brief());
        Err(case.expected_error(&format!(
            "`expected` is {written}, but {authority} gives {computed}{detail}; correct whichever is wrong"
        )))
    }
}
