//! A program that makes inputs, for what constraints cannot say.

use anyhow::Result;

use super::helper::Helper;
use crate::model::value::{self, Input, Interface, Signature, Value};
use crate::problems::session::Session;
use crate::problems::{Problem, ProgramFile};
use crate::system::storage::Cache;

pub struct Generator {
    helper: Helper,
}

/// What a generator is asked for.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub seed: u64,
    /// For the generator of a function problem.
    pub size: u64,
    /// For that of a stdin/stdout problem, after the seed.
    pub arguments: &'a [String],
}

impl Generator {
    pub fn build(session: &Session, problem: &Problem, file: &ProgramFile) -> Result<Self> {
        let interface = match problem.interface {
            Interface::Stdio => Interface::Stdio,
            _ => Interface::Function(Signature::parse("generate(seed: long, size: int) -> string")?),
        };
        let helper = Helper::build(session, problem, "generator", file, Some(&interface))?;
        if helper.runner.has_layout() {
            return Err(helper
                .error("needs a function generate(seed, size) that returns the arguments as a JSON array"));
        }
        Ok(Self { helper })
    }

    /// The input, which meets the constraints.
    pub fn generate(&self, problem: &Problem, order: Order, cache: Option<&Cache>) -> Result<Input> {
        let mut asked = vec![Value::Int(order.seed as i64), Value::Int(order.size as i64)];
        if problem.interface == Interface::Stdio {
            asked.splice(1.., order.arguments.iter().cloned().map(Value::Str));
            return self.helper.remembered(cache, &[asked], || Ok(vec![self.print(order)?]));
        }
        let asked = [asked];
        let answers = self.helper.remembered(cache, &asked, || self.helper.answers(&asked))?;
        read(problem, answers[0].as_str().unwrap_or_default())
            .map_err(|reason| self.invalid(order, &reason.to_string()))
    }

    pub fn invalid(&self, order: Order, reason: &str) -> anyhow::Error {
        let size = if self.helper.runner.entry.is_some() {
            format!(" and size {}", order.size)
        } else {
            String::new()
        };
        self.helper.error(format!("made an invalid input from seed {}{size}; fix it\n{reason}", order.seed))
    }

    fn print(&self, order: Order) -> Result<Value> {
        let arguments = std::iter::once(order.seed.to_string()).chain(order.arguments.iter().cloned());
        let (finished, ()) =
            self.helper.run_program(&[], |_| Ok(arguments.map(Into::into).collect()), |_| ())?;
        if finished.exit.success() {
            return Ok(Value::Bytes(finished.stdout));
        }
        let said = String::from_utf8_lossy(&finished.stderr);
        Err(self.helper.error(format!("failed on seed {} ({}); fix it\n{said}", order.seed, finished.exit)))
    }
}

fn read(problem: &Problem, text: &str) -> Result<Input> {
    let Value::List(mut values) = value::parse(text)? else {
        anyhow::bail!("it is not one JSON array of the arguments")
    };
    let input = match &problem.interface {
        Interface::Function(function) => function.admit(values)?,
        Interface::Class(class) if values.len() == 2 => class.admit(values.remove(0), values.remove(0))?,
        _ => anyhow::bail!("it is not [calls, arguments]"),
    };
    problem.constraints.validate(&input).map_err(|violation| anyhow::anyhow!("{violation}"))?;
    Ok(input)
}
