//! The further checks of a problem that offers help: the help is there, and what it teaches holds.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::judging::diagnose::{self, FailurePattern};
use crate::judging::group::Group;
use crate::judging::programs::Programs;
use crate::languages::Source;
use crate::model::{Verdict, units, value};
use crate::problems::{Problem, ProgramFile};

/// How many cases of a group are looked at. Otherwise the thousands of smallest ones would drown the rest.
const SAMPLE: u64 = 200;
/// The greatest share of the cases that one answer may have.
const COMMONEST: f64 = 0.9;

/// Only such a problem is held to these checks, so that one made for a single attempt stays sound.
pub fn applies(problem: &Problem) -> Result<bool> {
    Ok(!problem.hints.is_empty() || problem.editorial()?.is_some())
}

pub fn help(problem: &Problem, models: &[Source]) -> Result<String> {
    let (id, hints) = (&problem.id, &problem.hints);
    ensure!(!hints.is_empty(), "there are no hints; add `hints = [\"...\"]` to {}", problem.spec.name);
    ensure!(hints.iter().all(|hint| !hint.trim().is_empty()), "a hint is empty; write it, or remove it");
    let words = problem.editorial()?.unwrap_or_default().split_whitespace().count() as u64;
    ensure!(words > 0, "there is no editorial; write one as problems/{id}/editorial.md");
    ensure!(!models.is_empty(), "there is no model solution; put one in solutions/{id}/");
    let (hints, models) = (units::counted(hints.len() as u64, "hint"), models.len() as u64);
    Ok(format!(
        "{hints}, an editorial of {}, {}",
        units::counted(words, "word"),
        units::counted(models, "model solution")
    ))
}

/// Why a model solution cannot be run here, if it cannot. The check needs no toolchain but the problem's own.
pub fn missing_toolchain(programs: &Programs, model: &Source) -> Option<String> {
    let environment = programs.environment;
    let language = environment.settings.language_of(Path::new(&model.name)).ok()?;
    let is_missing = environment.builder.toolchain(language).is_err();
    is_missing.then(|| format!("not run, since there is no toolchain for {}", language.language.name))
}

/// No one answer is right for nearly all the generated cases, or for nearly all the largest.
pub fn varied_answers(programs: &Programs, groups: &[Group]) -> Result<String> {
    let mut cases = Vec::new();
    for group in groups.iter().filter(|group| !group.is_listed()) {
        // An odd step, since a generator often alternates between two kinds of answer.
        let mut items = group.items().step_by(group.count().div_ceil(SAMPLE) as usize | 1);
        while let Some(batch) = group.batch(programs, &mut items, true)? {
            let answered = batch.inputs.iter().zip(batch.expected);
            cases.extend(
                answered.filter_map(|(input, answer)| Some((value::weight(input), answer?.to_string()))),
            );
        }
    }
    let Some(largest) = cases.iter().map(|(weight, _)| *weight).max() else {
        return Ok("none are generated".to_owned());
    };
    let mut shares = Vec::new();
    for (least, which) in [(0, "generated"), (largest / 4, "largest")] {
        let mut counts = HashMap::new();
        for (_, answer) in cases.iter().filter(|(weight, _)| *weight >= least) {
            *counts.entry(answer).or_insert(0_u32) += 1;
        }
        let total: u32 = counts.values().sum();
        let (count, answer) =
            counts.into_iter().map(|(answer, count)| (count, answer)).max().expect("the largest");
        ensure!(
            total == 1 || f64::from(count) <= COMMONEST * f64::from(total),
            "{count} of {total} of the {which} cases have the answer {:.60}; add a group that has others",
            answer.trim()
        );
        shares.push(format!("{}% of the {which}", 100 * count / total));
    }
    Ok(format!("the commonest is that of {} cases", shares.join(" and ")))
}

/// A user who makes this mistake is given its hint, and no other.
pub fn own_hint(
    programs: &Programs,
    groups: &[Group],
    file: &ProgramFile,
    verdict: Verdict,
    hint: &str,
) -> Result<()> {
    let suspects = diagnose::suspects(programs.problem, verdict);
    if suspects.is_empty() {
        return Ok(());
    }
    let own = FailurePattern::of_mistake(programs, file, groups, 0)?;
    match diagnose::likely_cause(programs, &suspects, groups, 0, &own)? {
        Some(shown) if shown.text == hint => Ok(()),
        Some(shown) => bail!("it gets the hint of another mistake: {}", shown.text),
        None => bail!(
            "its hint is not shown: it fails too few generated cases, or the same ones as another mistake; \
             add a group that tells it apart"
        ),
    }
}
