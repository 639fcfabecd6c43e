//! A problem's own judge of answers, where more than one is right.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::helper::{Helper, as_arguments, function_of_input};
use crate::execution::PlainProgram;
use crate::model::compare::{Mismatch, Rules, unfit_answer};
use crate::model::{Interface, Type, Value};
use crate::problems::{Comparison, Problem, Protocol};
use crate::system::{Exit, Finished};

const FEEDBACK: &str = "feedback/";

enum Score {
    Right,
    Wrong,
    Points { given: f64, usual_most: f64 },
}

pub fn checker_interface(problem: &Problem) -> Interface {
    let answer = match &problem.judged {
        Interface::Function(function) => function.returns.clone(),
        _ => Type::String,
    };
    function_of_input(problem, "check", &[("expected", answer.clone()), ("actual", answer)], Type::String)
}

/// The arguments of a group's `own` comparison replace those of the spec.
pub fn ask(
    checker: &Helper,
    problem: &Problem,
    own: Option<&Comparison>,
    input: &[Value],
    expected: &Value,
    actual: &Value,
) -> Result<Result<(), Mismatch>> {
    let spec = problem.checker.as_ref().and_then(|spec| Some((spec.protocol?, &spec.arguments)));
    let reject = |message, credit| Err(Mismatch { message, credit, ..Mismatch::default() });
    let Some((program, (protocol, arguments))) = checker.plain.as_ref().zip(spec) else {
        return Ok(ask_function(checker, problem, input, expected, actual)?
            .map_or(Ok(()), |reason| reject(reason, 0.0)));
    };
    let ask = |output: &Value| {
        let texts = [&input[0], expected, output].map(|text| text.as_bytes().unwrap_or_default());
        ask_program(checker, program, protocol, own.map_or(arguments, |own| &own.checker_arguments), texts)
    };
    let (score, said) = ask(actual)?;
    let credit = match score {
        Score::Right => 1.0,
        Score::Wrong => 0.0,
        // A checker does not say what its points are out of. The expected answer shows that.
        Score::Points { given, usual_most } => match ask(expected)?.0 {
            Score::Points { given: 0.0, .. } => f64::from(given > 0.0 || same_words(expected, actual)),
            Score::Points { given: most, .. } => given / most,
            Score::Right | Score::Wrong => given / usual_most,
        },
    };
    let said = if said.is_empty() { said } else { format!(": {said}") };
    Ok(match credit {
        1.0.. => Ok(()),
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

/// The points in testlib's message: those of `quitp`, which exits with 7, or of `_pc`, which exits with any code.
fn testlib_points(exit: Exit, stderr: &str) -> Option<Score> {
    let last = |lead: &str| stderr.lines().rev().find_map(|line| line.strip_prefix(lead));
    let number =
        |text: &str| text.split([' ', ')']).next()?.parse().ok().filter(|it: &f64| (0.0..=1e9).contains(it));
    match (exit, last("partially correct (").and_then(number)) {
        (Exit::Code(_), Some(given)) => Some(Score::Points { given, usual_most: 100.0 }),
        (Exit::Code(7), None) => last("points ")
            .and_then(number)
            .map(|given| Score::Points { given, usual_most: if given <= 1.0 { 1.0 } else { 100.0 } }),
        _ => None,
    }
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

/// The score, and what the checker said.
fn ask_program(
    checker: &Helper,
    program: &PlainProgram,
    protocol: Protocol,
    arguments: &[String],
    [input, expected, actual]: [&[u8]; 3],
) -> Result<(Score, String)> {
    let prepare = |folder: &Path| {
        fs::write(folder.join("input"), input)?;
        fs::write(folder.join("answer"), expected)?;
        let names = match protocol {
            Protocol::Testlib => {
                fs::write(folder.join("output"), actual).map(|()| ["input", "output", "answer"])?
            }
            Protocol::Kattis => {
                fs::create_dir_all(folder.join(FEEDBACK)).map(|()| ["input", "answer", FEEDBACK])?
            }
        };
        let paths = names.into_iter().map(|name| folder.join(name).into_os_string());
        Ok(paths.chain(arguments.iter().map(Into::into)).collect())
    };
    let collect = |folder: &Path| {
        let messages =
            ["judgemessage.txt", "teammessage.txt"].map(|name| fs::read(folder.join(FEEDBACK).join(name)));
        drop(fs::remove_dir_all(folder.join(FEEDBACK)));
        messages.into_iter().flatten().flatten().collect::<Vec<u8>>()
    };
    let stdin = if protocol == Protocol::Kattis { actual } else { &[] };
    let (Finished { exit, stdout, stderr, .. }, feedback) =
        checker.run_plain(program, stdin, prepare, collect)?;
    let said = [feedback, stderr, stdout].map(|text| String::from_utf8_lossy(&text).trim().to_owned());
    // Several runtimes exit with 1 or 2 on an uncaught error, which testlib reads as a wrong answer.
    let has_crashed = program.language.tells_of_crash(&said[1]);
    let points = testlib_points(exit, &said[1]).filter(|_| protocol == Protocol::Testlib);
    let said: String =
        said.into_iter().find(|text| !text.is_empty()).unwrap_or_default().chars().take(2000).collect();
    if let Some(points) = points {
        return Ok((points, said));
    }
    match (protocol, exit) {
        (Protocol::Testlib, Exit::Code(0)) | (Protocol::Kattis, Exit::Code(42)) => Ok((Score::Right, said)),
        (Protocol::Testlib, Exit::Code(1 | 2 | 4 | 8)) | (Protocol::Kattis, Exit::Code(43))
            if !has_crashed =>
        {
            Ok((Score::Wrong, said))
        }
        _ => Err(checker.error(format!("failed ({exit}); fix it, or check its `protocol`\n{said}"))),
    }
}
