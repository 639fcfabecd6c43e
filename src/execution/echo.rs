//! Answers with one of the arguments. A copy and a round trip need no other reference.

use std::time::Duration;

use anyhow::Result;

use super::executor::{Executor, Run, Stop};
use crate::model::{Input, Type};

pub struct EchoExecutor {
    pub index: usize,
    pub ty: Type,
}

impl Executor for EchoExecutor {
    fn run_batch(&mut self, inputs: &[Input], _: Stop) -> Result<Vec<Run>> {
        inputs.iter().map(|input| self.run_alone(input)).collect()
    }

    fn run_alone(&mut self, input: &Input) -> Result<Run> {
        Ok(Run::new(Ok(self.ty.admit(input[self.index].clone())?), Duration::ZERO, 0))
    }
}
