//! Proves a problem sound: its cases, its reference, and that its mistakes are caught.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Serialize;

use crate::judging::diagnose::Artist;
use crate::judging::grade::{self, Failure, Grader, Grading, Group, Obstacle, Plan, Policy};
use crate::judging::jury::{Jury, Runner};
use crate::languages::BuildError;
use crate::model::units;
use crate::model::verdict::Verdict;
use crate::problems::session::Session;
use crate::problems::{Brute, Problem, ProgramFile, Submission};
use crate::system::parallel;

/// The CPU time that the brute force gets for one group.
const BRUTE_BUDGET: Duration = Duration::from_secs(2);

/// One thing that was checked.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub subject: String,
    pub ok: bool,
    pub detail: String,
}

enum Check<'a> {
    Brute(&'a Brute),
    Picture,
    Mistake(&'a ProgramFile, Verdict),
    Submission(&'a Submission),
}

/// The findings, which end early if the cases or the reference are at fault. The error is for what
/// keeps the check itself from running, such as a missing toolchain.
pub fn verify(session: &Session, id: &str) -> Result<Vec<Finding>> {
    let problem = match session.workspace.load(id) {
        Err(error) if session.workspace.has(id) => return Ok(vec![finding("spec", Err(error))]),
        loaded => loaded?,
    };
    let mistakes = || {
        problem
            .mistakes
            .iter()
            .flat_map(|mistake| mistake.variants.iter().map(|file| (file, mistake.verdict)))
    };
    let others = problem
        .brute
        .iter()
        .map(|brute| &brute.file)
        .chain(&problem.picture)
        .chain(mistakes().map(|(file, _)| file));
    for file in
        problem.programs().chain(others).chain(problem.submissions.iter().map(|submission| &submission.file))
    {
        session.builder.toolchain(session.settings.language_of(Path::new(&file.source.name))?)?;
    }
    let prepared =
        Jury::build(session, &problem).and_then(|jury| Ok((Plan::full(&jury, problem.listed()?, 0)?, jury)));
    let (plan, jury) = match prepared {
        Ok(prepared) => prepared,
        Err(error) => return Ok(vec![finding("cases", Err(error))]),
    };
    let verifier = Verifier { jury: &jury, problem: &problem, groups: &plan.groups };
    let mut findings = vec![finding("cases", verifier.cases(plan.listed_only.as_deref()))];
    if let Some(reference) = problem.reference.as_ref().filter(|_| findings[0].ok) {
        findings.push(finding(format!("reference {}", reference.label()), verifier.reference(reference)));
    }
    if findings.iter().all(|finding| finding.ok) {
        let mut checks: Vec<_> = problem.brute.iter().map(Check::Brute).collect();
        checks.extend(problem.picture.iter().map(|_| Check::Picture));
        checks.extend(mistakes().map(|(file, verdict)| Check::Mistake(file, verdict)));
        checks.extend(problem.submissions.iter().map(Check::Submission));
        findings.extend(parallel::map(session.jobs, &checks, |check| verifier.run(check)));
    }
    Ok(findings)
}

fn finding(subject: impl Into<String>, result: Result<String>) -> Finding {
    Finding {
        subject: subject.into(),
        ok: result.is_ok(),
        detail: result.unwrap_or_else(|error| format!("{error:#}")),
    }
}

struct Verifier<'a> {
    jury: &'a Jury<'a>,
    problem: &'a Problem,
    groups: &'a [Group],
}

impl Verifier<'_> {
    fn run(&self, check: &Check) -> Finding {
        match *check {
            Check::Brute(brute) => finding(format!("brute force {}", brute.file.label()), self.brute(brute)),
            Check::Picture => finding("picture", self.picture()),
            Check::Mistake(file, verdict) => {
                finding(format!("mistake {}", file.label()), self.mistake(file, verdict))
            }
            Check::Submission(submission) => {
                finding(format!("submission {}", submission.path), self.submission(submission))
            }
        }
    }

    fn cases(&self, listed_only: Option<&str>) -> Result<String> {
        let (mut listed, mut generated) = (0, 0);
        for group in self.groups {
            if !group.is_listed() {
                generated += group.count();
                continue;
            }
            let mut items = group.items();
            while let Some(batch) = group.batch(self.jury, &mut items, true)? {
                listed += batch.inputs.len() as u64;
            }
        }
        ensure!(listed + generated > 0, "there are none; add one with `judge case add`");
        let rest = listed_only.map_or_else(
            || format!("{} generated", units::count(generated)),
            |why| format!("none generated: {why}"),
        );
        Ok(format!("{} listed, {rest}", units::count(listed)))
    }

    /// Grades a file on one worker up to its first failure.
    fn first_failure(&self, runner: &Runner, always_sample: bool) -> Result<Grading> {
        let policy = Policy { stop_at_first_miss: true, ..Policy::new(1) };
        Grader { policy, always_sample, ..Grader::new(self.jury, runner) }.grade(self.groups)
    }

    fn reference(&self, file: &ProgramFile) -> Result<String> {
        let runner = self.jury.candidate(file)?;
        let grading = Grader::new(self.jury, &runner).grade(self.groups)?;
        if let Some(failure) = &grading.failure {
            bail!("{}", failure.describe(&self.problem.interface));
        }
        let (slowest, limit) = (grading.slowest(), runner.limits().time);
        let used = format!("slowest {} of {}", units::duration(slowest), units::duration(limit));
        ensure!(slowest <= limit / 2, "{used}, which is over half; raise the limit or speed it up");
        Ok(format!("{used}, {}", units::size(grading.peak_memory())))
    }

    fn brute(&self, brute: &Brute) -> Result<String> {
        let runner = self.jury.candidate(&brute.file)?;
        let can_draw = self.problem.constraints_suffice();
        let domain = brute
            .within
            .as_ref()
            .filter(|_| can_draw)
            .map(|within| Obstacle::or_domain(self.problem, within))
            .transpose()?;
        let own_groups = domain
            .and_then(Result::ok)
            .map(|domain| grade::usual_groups(&Arc::new(domain), 0))
            .unwrap_or_default();
        let mut agreed = 0;
        for group in self.groups.iter().chain(own_groups.iter().filter(|_| self.jury.reference.is_some())) {
            let policy = Policy {
                stop_at_first_miss: true,
                confirm_limits: false,
                budget: Some(BRUTE_BUDGET),
                within: brute.within.as_ref(),
                ..Policy::new(1)
            };
            let tally = grade::sweep(self.jury, &runner, group, &policy, &|_| ())?;
            agreed += tally.passed;
            if let Some(miss) = tally.first.filter(|miss| !miss.verdict().is_limit()) {
                bail!(
                    "it disagrees with the reference: {}",
                    Failure::new(group, miss).describe(&self.problem.interface)
                );
            }
        }
        ensure!(agreed > 0, "it is too slow for every case; set `brute_where` to small sizes");
        Ok(format!("agrees on {}", units::counted(agreed, "case")))
    }

    fn picture(&self) -> Result<String> {
        let artist =
            Artist::hire(self.jury.session, self.problem)?.ok_or_else(|| anyhow!("there is no picture"))?;
        let mut drawn = 0;
        for group in self.groups {
            let batch = group.batch(self.jury, &mut group.items().take(20), false)?.unwrap_or_default();
            batch.inputs.iter().try_for_each(|input| artist.draw(input).map(|_| drawn += 1))?;
        }
        Ok(format!("draws {}", units::counted(drawn, "input")))
    }

    fn mistake(&self, file: &ProgramFile, declared: Verdict) -> Result<String> {
        let runner = match self.jury.candidate(file) {
            Err(BuildError::Compile(_)) if declared == Verdict::CompileError => {
                return Ok(declared.to_string());
            }
            built => built?,
        };
        let caught = |always_sample, mode: &str| match self.first_failure(&runner, always_sample)?.failure {
            Some(failure) if failure.miss.verdict() == declared => Ok(failure),
            Some(failure) => bail!(
                "it should earn {declared}{mode}, but earns {}",
                failure.describe(&self.problem.interface)
            ),
            None => bail!(
                "it should earn {declared}{mode}, but is accepted; add a case or a group that catches it"
            ),
        };
        let failure = caught(false, "")?;
        let group =
            self.groups.iter().find(|group| group.name == failure.group).filter(|group| !group.is_listed());
        if group.is_some_and(|group| !grade::sample(group.count()).contains(&failure.miss.index)) {
            caught(true, " where each case costs a process and large groups are sampled")?;
        }
        Ok(format!("{declared} in `{}`", failure.group))
    }

    /// The first failure that is not `tolerated`, or else the first of all.
    fn telling_failure(&self, runner: &Runner, tolerated: &[Verdict]) -> Result<Option<Failure>> {
        let first = self.first_failure(runner, false)?.failure;
        let Some(passed_over) = first.as_ref().filter(|first| tolerated.contains(&first.miss.verdict()))
        else {
            return Ok(first);
        };
        let mut from = passed_over.miss.index + 1;
        for group in self.groups.iter().skip_while(|group| group.name != passed_over.group) {
            while from < group.count() {
                let only = Some([(from..group.count()).collect(), BTreeSet::new()]);
                let policy = Policy { stop_at_first_miss: true, only, ..Policy::new(1) };
                match grade::sweep(self.jury, runner, group, &policy, &|_| ())?.first {
                    Some(miss) if tolerated.contains(&miss.verdict()) => from = miss.index + 1,
                    Some(miss) => return Ok(Some(Failure::new(group, miss))),
                    None => break,
                }
            }
            from = 0;
        }
        Ok(first)
    }

    fn submission(&self, submission: &Submission) -> Result<String> {
        let (verdict, detail) = match self.jury.candidate(&submission.file) {
            Err(BuildError::Compile(message)) => (Verdict::CompileError, format!("compile error\n{message}")),
            Err(BuildError::Cannot(error)) => return Err(error),
            Ok(runner) => match self.telling_failure(&runner, &submission.tolerated)? {
                Some(failure) => (failure.miss.verdict(), failure.describe(&self.problem.interface)),
                None => (Verdict::Accepted, "accepted".to_owned()),
            },
        };
        let allowed: Vec<_> = submission.verdicts.iter().map(Verdict::to_string).collect();
        ensure!(
            submission.verdicts.contains(&verdict),
            "it should earn {}, but earns {detail}",
            allowed.join(" or ")
        );
        Ok(verdict.to_string())
    }
}
