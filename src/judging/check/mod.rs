//! Proves a problem sound: its cases, its reference, and that its mistakes are caught.

mod teaching;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::failure::Failure;
use super::grade::{Grader, Grading, Totals};
use super::group::{Group, sample};
use super::policy::Policy;
use super::programs::{Programs, draw};
use super::run_group::run_group;
use super::search::Search;
use super::suite::{Suite, domain_of, usual_groups};
use crate::execution::{Environment, Runner};
use crate::languages::{BuildError, Configured, Source};
use crate::model::{Verdict, units};
use crate::problems::{Brute, ExampleSubmission, Mistake, Problem, ProgramFile, Workspace};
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

/// The findings, which end early if the cases or the reference are at fault. The error is for what
/// keeps the check itself from running, such as a missing toolchain.
pub fn check(environment: &Environment, workspace: &Workspace, id: &str) -> Result<Vec<Finding>> {
    let problem = match workspace.load(id) {
        Err(error) if workspace.has(id) => return Ok(vec![finding("spec", Err(error))]),
        loaded => loaded?,
    };
    let variants =
        problem.mistakes.iter().map(|mistake| mistake.variants.iter().map(move |file| (file, mistake)));
    let teaches = teaching::applies(&problem)?;
    let mut models = if teaches { workspace.model_solutions(id)? } else { Vec::new() };
    models.retain(|model| environment.settings.language_of(Path::new(&model.name)).is_ok());
    let mistakes: Vec<_> = variants.flatten().collect();
    let solutions =
        mistakes.iter().map(|(file, _)| *file).chain(problem.submissions.iter().map(|it| &it.file));
    let others = problem.brute.iter().map(|brute| &brute.file).chain(&problem.picture);
    for file in problem.programs().chain(others).chain(solutions) {
        environment.builder.toolchain(environment.settings.language_of(Path::new(&file.source.name))?)?;
    }
    let prepared = Programs::build(environment, &problem)
        .and_then(|programs| Ok((Suite::full(&programs, problem.listed()?, 0)?, programs)));
    let (suite, programs) = match prepared {
        Ok(prepared) => prepared,
        Err(error) => return Ok(vec![finding("cases", Err(error))]),
    };
    // With a reference, the brute force has a check of its own.
    let programs =
        Programs { brute: programs.brute.clone().filter(|_| programs.reference.is_none()), ..programs };
    let all = Checks { programs: &programs, problem: &problem, groups: &suite.groups, teaches };
    let mut findings = vec![finding("cases", all.cases(suite.listed_only.as_deref()))];
    if let Some(reference) = problem.reference.as_ref().filter(|_| findings[0].ok) {
        findings.push(finding(
            format!("reference {}", reference.label()),
            all.right_solution(reference, all.groups, None),
        ));
    }
    if findings.iter().all(|finding| finding.ok) {
        let (all, mut checks) = (&all, Vec::<(String, Box<dyn Fn() -> Result<String> + Sync>)>::new());
        if let Some(brute) = &problem.brute {
            checks.push((format!("brute force {}", brute.file.label()), Box::new(|| all.brute(brute))));
        }
        if problem.picture.is_some() {
            checks.push(("picture".to_owned(), Box::new(|| all.picture())));
        }
        for (file, mistake) in mistakes {
            checks.push((format!("mistake {}", file.label()), Box::new(move || all.mistake(file, mistake))));
        }
        for submission in &problem.submissions {
            checks.push((format!("submission {}", submission.path), Box::new(|| all.submission(submission))));
        }
        if teaches && problem.interactor.is_none() {
            checks.push((
                "answers".to_owned(),
                Box::new(|| teaching::varied_answers(all.programs, all.groups)),
            ));
        }
        if teaches {
            checks.push(("help".to_owned(), Box::new(|| teaching::help(&problem, &models))));
        }
        for model in &models {
            checks.push((format!("model solution {}", model.name), Box::new(|| all.model(model))));
        }
        findings.extend(parallel::map(environment.jobs, &checks, |(subject, run)| finding(subject, run())));
    }
    Ok(findings)
}

fn finding(subject: impl Into<String>, result: Result<String>) -> Finding {
    let (subject, ok) = (subject.into(), result.is_ok());
    Finding { subject, ok, detail: result.unwrap_or_else(|error| format!("{error:#}")) }
}

struct Checks<'a> {
    programs: &'a Programs<'a>,
    problem: &'a Problem,
    groups: &'a [Group],
    teaches: bool,
}

impl Checks<'_> {
    fn cases(&self, listed_only: Option<&str>) -> Result<String> {
        let (mut listed, mut generated) = (0, 0);
        for group in self.groups {
            if !group.is_listed() {
                generated += group.count();
                continue;
            }
            let mut items = group.items();
            while let Some(batch) = group.batch(self.programs, &mut items, true)? {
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
        let policy = Policy { stop_at_first_failure: true, ..Policy::new(1) };
        Grader { policy, always_sample, ..Grader::new(self.programs, runner) }.grade(self.groups)
    }

    fn right_solution(
        &self,
        file: &ProgramFile,
        groups: &[Group],
        search: Option<&mut Search>,
    ) -> Result<String> {
        let runner = self.programs.build_solution(file)?;
        let mut grading = Grader::new(self.programs, &runner).grade_searching(groups, search)?;
        if let Some(failure) = &grading.failure {
            bail!("{}", failure.describe());
        }
        // Which input the hunt finds slowest depends on timings, so there it need only pass.
        grading.groups.retain(|group| !group.info.is_searched);
        let (Totals { slowest, peak_memory, .. }, limit) = (Totals::of(&grading.groups), runner.limits.time);
        let used = format!("slowest {} of {}", units::duration(slowest), units::duration(limit));
        ensure!(slowest <= limit / 2, "{used}, which is over half; raise the limit or speed it up");
        Ok(format!("{used}, {}", units::size(peak_memory)))
    }

    fn model(&self, model: &Source) -> Result<String> {
        if let Some(why) = teaching::missing_toolchain(self.programs, model) {
            return Ok(why);
        }
        let mut suite = Suite::full(self.programs, self.problem.listed()?, 0)?.with_searches(
            self.programs,
            &model.text,
            0,
        )?;
        self.right_solution(&model.clone().into(), &suite.groups, suite.search.as_mut())
    }

    fn brute(&self, brute: &Brute) -> Result<String> {
        let runner = self.programs.build_solution(&brute.file)?;
        let can_draw = self.problem.constraints_suffice();
        let domain = brute
            .within
            .as_ref()
            .filter(|_| can_draw)
            .map(|within| domain_of(self.problem, within))
            .transpose()?;
        let own_groups = domain
            .and_then(Result::ok)
            .map(|domain| usual_groups(self.programs, domain, 0, false))
            .transpose()?
            .unwrap_or_default();
        let mut agreed = 0;
        let groups =
            self.groups.iter().filter(|group| group.is_listed() || self.programs.reference.is_some());
        for group in groups.chain(own_groups.iter().filter(|_| self.programs.reference.is_some())) {
            let policy = Policy {
                stop_at_first_failure: true,
                confirm_limits: false,
                budget: Some(BRUTE_BUDGET),
                within: brute.within.as_ref(),
                ..Policy::new(1)
            };
            let tally = run_group(self.programs, &runner, group, &policy, &|_| ())?;
            agreed += tally.passed - tally.unchecked;
            if let Some(failure) = tally.first.filter(|failure| !failure.verdict().is_limit()) {
                bail!("it disagrees with the reference: {}", failure.describe());
            }
        }
        ensure!(agreed > 0, "it is too slow for every case; set `brute_where` to small sizes");
        Ok(format!("agrees on {}", units::counted(agreed, "case")))
    }

    fn picture(&self) -> Result<String> {
        let mut inputs = Vec::new();
        for group in self.groups {
            inputs.extend(
                group.batch(self.programs, &mut group.items().take(20), false)?.unwrap_or_default().inputs,
            );
        }
        let drawn = draw(self.programs.environment, self.problem, &Vec::from_iter(&inputs))?;
        Ok(format!("draws {}", units::counted(drawn.len() as u64, "input")))
    }

    fn mistake(&self, file: &ProgramFile, mistake: &Mistake) -> Result<String> {
        let declared = mistake.verdict;
        let runner = match self.programs.build_solution(file) {
            Err(BuildError::Compile(_)) if declared == Verdict::CompileError => {
                return Ok(declared.to_string());
            }
            built => built?,
        };
        let caught = |always_sample, mode: &str| match self.first_failure(&runner, always_sample)?.failure {
            Some(failure) if failure.verdict() == declared => Ok(failure),
            Some(failure) => bail!("it should earn {declared}{mode}, but earns {}", failure.describe()),
            None => bail!(
                "it should earn {declared}{mode}, but is accepted; add a case or a group that catches it"
            ),
        };
        let failure = caught(false, "")?;
        let group = &self.groups[failure.group.id];
        if !group.is_listed() && !sample(group.count()).contains(&failure.index) {
            caught(true, " where each case costs a process and large groups are sampled")?;
        }
        if let Some(hint) = mistake.hint.as_ref().filter(|_| self.teaches) {
            teaching::own_hint(self.programs, self.groups, file, declared, hint)?;
        }
        Ok(format!("{declared} in `{}`", failure.group.name))
    }

    /// The first failure that is not `tolerated`, or else the first of all.
    fn telling_failure(&self, runner: &Runner, tolerated: &[Verdict]) -> Result<Option<Failure>> {
        let first = self.first_failure(runner, false)?.failure;
        let Some(passed_over) = first.as_ref().filter(|first| tolerated.contains(&first.verdict())) else {
            return Ok(first);
        };
        let mut from = passed_over.index + 1;
        for group in self.groups.iter().skip_while(|group| group.info.id != passed_over.group.id) {
            while from < group.count() {
                let policy = Policy { stop_at_first_failure: true, range: from..u64::MAX, ..Policy::new(1) };
                match run_group(self.programs, runner, group, &policy, &|_| ())?.first {
                    Some(failure) if tolerated.contains(&failure.verdict()) => from = failure.index + 1,
                    Some(failure) => return Ok(Some(failure)),
                    None => break,
                }
            }
            from = 0;
        }
        Ok(first)
    }

    fn earned(&self, submission: &ExampleSubmission, language: &Configured) -> Result<(Verdict, String)> {
        Ok(match self.programs.build_solution_in(language, &submission.file) {
            Err(BuildError::Compile(message)) => (Verdict::CompileError, format!("compile error\n{message}")),
            Err(BuildError::Cannot(error)) => return Err(error),
            Ok(runner) => match self.telling_failure(&runner, &submission.tolerated)? {
                Some(failure) => (failure.verdict(), failure.describe()),
                None => (Verdict::Accepted, "accepted".to_owned()),
            },
        })
    }

    /// A package does not say whether its Python ran on PyPy, so the verdict may come from either.
    fn submission(&self, submission: &ExampleSubmission) -> Result<String> {
        let (installed, missing) = self.programs.runtimes(&submission.file)?;
        let allowed: Vec<_> = submission.verdicts.iter().map(Verdict::to_string).collect();
        let on = |language: &Configured| match installed.len() {
            1 => String::new(),
            _ => format!(" on {}", language.language.name),
        };
        let (mut faults, mut asides) = (Vec::new(), String::new());
        for language in &installed {
            let (outcome, fault) = match self.earned(submission, language) {
                Ok((verdict, _)) if submission.verdicts.contains(&verdict) => {
                    return Ok(format!("{verdict}{}{asides}", on(language)));
                }
                Ok((verdict, detail)) => {
                    let lacked = missing.iter().filter(|_| verdict == Verdict::TimeLimit).map(|other| {
                        let (name, install) = (other.language.name, other.language.install);
                        format!("\nContests often run it on {name}, which is not installed. {install}")
                    });
                    let (allowed, lacked) = (allowed.join(" or "), lacked.collect::<String>());
                    (verdict.to_string(), format!("it should earn {allowed}, but earns {detail}{lacked}"))
                }
                Err(error) => ("no verdict".to_owned(), format!("{error:#}")),
            };
            asides += &format!(", but {outcome}{}", on(language));
            faults.push((language.language.name, fault));
        }
        faults.dedup_by(|(_, later), (_, earlier)| later == earlier);
        match &faults[..] {
            [(_, fault)] => bail!("{fault}"),
            _ => bail!(
                faults
                    .iter()
                    .map(|(name, fault)| format!("on {name}, {fault}"))
                    .collect::<Vec<_>>()
                    .join("\n")
            ),
        }
    }
}
