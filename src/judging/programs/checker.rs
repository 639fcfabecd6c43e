//! A problem's own judge of answers, where more than one is right.

use anyhow::Result;

use super::helper::{Helper, as_arguments, function_of_input};
use super::protocol::{Call, Score};
use crate::model::compare::{Mismatch, Rules, unfit_answer};
use crate::model::{Interface, Type, Value};
use crate::problems::{Comparison, Problem};

pub fn checker_interface(problem: &Problem) -> Interface {
    let answer = match &problem.judged {
        Interface::Function(function) => function.returns.clone(),
        _ => Type::String,
    };
    function_of_input(problem, "check", &[("expected", answer.clone()), ("actual", answer)], Type::String)
}

/// The share of the points that a right answer earns. A group's `own` comparison replaces that of the spec.
pub fn ask(
    checker: &Helper,
    problem: &Problem,
    own: Option<&Comparison>,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Result<Result<f64, Mismatch>> {
    let reject = |message, credit| Err(Mismatch { message, credit, ..Mismatch::default() });
    let Some(call) = Call::new(checker, problem, own) else {
        return Ok(ask_function(checker, problem, input, expected, actual)?
            .map_or(Ok(1.0), |reason| reject(reason, 0.0)));
    };
    let ask = |output: &Value| {
        call.run([&input[0], expected, output].map(|text| text.as_bytes().unwrap_or_default()))
    };
    let (score, said) = ask(actual)?;
    let credit = match score {
        Score::Right { credit } => return Ok(Ok(credit)),
        Score::Wrong => 0.0,
        // A checker does not say what its points are out of. The expected answer shows that.
        Score::Points { given, usual_most } => match ask(expected)?.0 {
            Score::Points { given: 0.0, .. } if same_words(expected, actual) => 1.0,
            Score::Points { given: 0.0, .. } if given == 0.0 => 0.0,
            // They may be a penalty, as in testlib's own example.
            Score::Points { given: 0.0, .. } => {
                return Err(checker.error(format!(
                    "gives the expected answer 0 points and this one {given}, which cannot be weighed; \
                     make it give a best answer the most"
                )));
            }
            Score::Points { given: most, .. } => given / most,
            Score::Right { .. } | Score::Wrong => given / usual_most,
        },
    };
    let said = if said.is_empty() { said } else { format!(": {said}") };
    Ok(match credit {
        1.0.. => Ok(1.0),
        ..=0.0 => reject(format!("the checker rejects it{said}"), 0.0),
        _ => reject(
            format!("the checker gives it {:.0}% of the points{said}", (credit * 100.0).floor()),
            credit,
        ),
    })
}

fn same_words(expected: &Value, actual: &Value) -> bool {
    Rules::default().compare(&Interface::Stdio, &[], expected, actual).is_ok()
}

fn ask_function(
    checker: &Helper,
    problem: &Problem,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Result<Option<String>> {
    if let Some(reason) = unfit_answer(&problem.judged, input, actual) {
        return Ok(Some(reason));
    }
    let mut arguments = as_arguments(problem, input);
    arguments.extend([expected, actual].map(|answer| match problem.interface {
        Interface::Class(_) => Value::Str(answer.to_string()),
        _ => answer.clone(),
    }));
    let answers = checker.answers(&[arguments])?;
    Ok(answers[0].as_str().filter(|reason| !reason.is_empty()).map(str::to_owned))
}
