//! A program that makes inputs, for what constraints cannot say.

use anyhow::Result;

use super::helper::{Helper, helper_interface};
use crate::execution::{Environment, PlainProgram};
use crate::model::{Input, Signature, Value, value};
use crate::problems::{Problem, ProgramFile};
use crate::system::Cache;

pub struct Generator {
    helper: Helper,
}

/// What a generator is asked for.
#[derive(Clone, Copy)]
pub struct GeneratorArguments<'a> {
    pub seed: u64,
    /// For the generator of a function problem.
    pub size: u64,
    /// For that of a stdin/stdout problem, after the seed.
    pub words: &'a [String],
}

impl Generator {
    pub fn build(environment: &Environment, problem: &Problem, file: &ProgramFile) -> Result<Self> {
        let signature = Signature::parse("generate(seed: long, size: int) -> string")?;
        let helper =
            Helper::build(environment, problem, "generator", file, &helper_interface(problem, signature))?;
        if helper.plain.is_none() && helper.runner.entry.is_none() {
            return Err(helper
                .error("needs a function generate(seed, size) that returns the arguments as a JSON array"));
        }
        Ok(Self { helper })
    }

    /// The input, which meets the constraints.
    pub fn generate(
        &self,
        problem: &Problem,
        given: GeneratorArguments,
        cache: Option<&Cache>,
    ) -> Result<Input> {
        let mut asked = vec![Value::Int(given.seed as i64), Value::Int(given.size as i64)];
        if let Some(program) = &self.helper.plain {
            asked.splice(1.., given.words.iter().cloned().map(Value::Str));
            return self.helper.cached(cache, &[asked], || Ok(vec![self.print(program, given)?]));
        }
        // Reading and checking a large input takes longer than most solutions do, so that is cached with it.
        let rules = [env!("CASES_FINGERPRINT"), &problem.spec.text].map(|text| Value::Str(text.to_owned()));
        let mut made = self.helper.cached(cache, &[[&asked[..], &rules].concat()], || {
            let answers = self.helper.answers(std::slice::from_ref(&asked))?;
            let input = read(problem, answers[0].as_str().unwrap_or_default());
            Ok(vec![Value::List(input.map_err(|reason| self.invalid(given, &reason.to_string()))?)])
        })?;
        let Some(Value::List(input)) = made.pop() else {
            anyhow::bail!("the cache is damaged; run `judge clean`")
        };
        Ok(input)
    }

    pub fn invalid(&self, given: GeneratorArguments, reason: &str) -> anyhow::Error {
        let size = if self.helper.runner.entry.is_some() {
            format!(" and size {}", given.size)
        } else {
            String::new()
        };
        self.helper.error(format!("made an invalid input from seed {}{size}; fix it\n{reason}", given.seed))
    }

    fn print(&self, program: &PlainProgram, given: GeneratorArguments) -> Result<Value> {
        let arguments = std::iter::once(given.seed.to_string()).chain(given.words.iter().cloned());
        let (finished, ()) =
            self.helper.run_plain(program, &[], |_| Ok(arguments.map(Into::into).collect()), |_| ())?;
        if finished.exit.success() {
            return Ok(Value::Bytes(finished.stdout));
        }
        let said = String::from_utf8_lossy(&finished.stderr);
        Err(self.helper.error(format!("failed on seed {} ({}); fix it\n{said}", given.seed, finished.exit)))
    }
}

fn read(problem: &Problem, text: &str) -> Result<Input> {
    let Value::List(values) = value::parse(text)? else {
        anyhow::bail!("it is not one JSON array of the arguments")
    };
    let input = problem.interface.admit(values)?;
    problem.constraints.validate(&input).map_err(|violation| anyhow::anyhow!("{violation}"))?;
    Ok(input)
}
