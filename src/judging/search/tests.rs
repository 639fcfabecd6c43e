//! Searches, on a fake executor whose times are counted rather than measured.

use std::time::Duration;

use anyhow::Result;

use crate::execution::{Executor, Fault, Run, Runner, Stop};
use crate::judging::fake::{Fixture, helper};
use crate::judging::grade::{Grader, Grading, Totals, Warning};
use crate::judging::{Programs, Suite};
use crate::model::{Input, Value, Verdict};
use crate::problems::Problem;
use crate::system::Pool;

const SPEC: &str = "signature = 'f(a: int[]) -> int'
constraints = ['1 <= a.length <= 3000', '0 <= a[i] <= 10^9']
group = [{ name = 'short', where = ['a.length <= 40'], cases = 400 }, { name = 'long', kind = 'largest', cases = 1 }]
limits = { time = '1s' }";

/// Gives the answer, or None for a crash, and the microseconds that it took.
type Method = fn(&[i64]) -> (Option<i64>, u64);

struct Counted(Method);

impl Executor for Counted {
    fn run_batch(&mut self, inputs: &[Input], _: Stop) -> Result<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < inputs.len() && runs.last().is_none_or(|run| run.result.is_ok()) {
            runs.push(self.run_alone(&inputs[runs.len()])?);
        }
        Ok(runs)
    }

    fn run_alone(&mut self, input: &Input) -> Result<Run> {
        let (answer, micros) =
            self.0(&Vec::from_iter(input[0].as_list().unwrap().iter().filter_map(Value::as_int)));
        let verdict = if micros > 1_000_000 { Verdict::TimeLimit } else { Verdict::RuntimeError };
        let result = answer
            .filter(|_| micros <= 1_000_000)
            .map(Value::Int)
            .ok_or_else(|| Fault::new(verdict, "faked"));
        Ok(Run { prints: Some(Box::default()), ..Run::new(result, Duration::from_micros(micros), 0) })
    }
}

/// The most items in a row that each exceed the one before by 1.
fn streak(items: &[i64]) -> i64 {
    items.chunk_by(|left, right| left + 1 == *right).map(|run| run.len() as i64).max().unwrap()
}

const LINEAR: Method = |items| (Some(streak(items)), items.len() as u64);

fn fixture(jobs: usize, spec: &str) -> Fixture {
    let mut fixture = Fixture::new(jobs, "");
    fixture.problem = Problem::without_folder("f", spec).unwrap();
    fixture
}

fn submit(jobs: usize, reference: Method, solution: Method, source: &str) -> Grading {
    submit_in(&fixture(jobs, SPEC), reference, solution, source).unwrap()
}

fn submit_in(fixture: &Fixture, reference: Method, solution: Method, source: &str) -> Result<Grading> {
    let Problem { interface, limits, .. } = &fixture.problem;
    let runner = |method| {
        let executors = Pool::new(move || Ok(Box::new(Counted(method)) as _));
        Runner::new(Some("f".to_owned()), interface.clone(), *limits, executors)
    };
    let programs =
        Programs { reference: Some(helper("the reference", runner(reference))), ..fixture.identity() };
    let Suite { groups, mut search, .. } =
        Suite::full(&programs, Vec::new(), 0)?.with_searches(&programs, source, 0)?;
    search.iter_mut().for_each(|search| search.share_of = Some(super::Work { cases: 1000, weight: 200_000 }));
    Grader::new(&programs, &runner(solution)).grade_searching(&groups, search.as_mut())
}

#[test]
fn a_rare_answer_is_found_alike_by_any_number_of_workers_and_costs_one_group() {
    let [one, three] = [1, 3].map(|jobs| submit(jobs, LINEAR, |items| (Some(streak(items).min(50)), 0), ""));
    assert_eq!(Totals::of(&one.groups).score, 67);
    let [one, three] = [one, three].map(|grading| grading.failure.unwrap());
    assert!(one.group.is_searched);
    assert_eq!(one.input.values, three.input.values);
}

#[test]
fn a_number_that_only_the_solution_mentions_is_tried() {
    let slips: Method = |items| (Some(streak(items) + i64::from(items.contains(&86_028_158))), 0);
    assert_eq!(submit(2, LINEAR, slips, "").verdict(), Verdict::Accepted);
    assert_eq!(submit(2, LINEAR, slips, "if x > 86_028_157:").verdict(), Verdict::WrongAnswer);
}

#[test]
fn an_input_that_the_reference_cannot_take_is_left_out() {
    let crashes: Method = |items| (Some(streak(items)).filter(|&it| it < 45), 0);
    let crawls: Method = |items| (Some(streak(items)), if streak(items) < 45 { 0 } else { 600_000 });
    for reference in [crashes, crawls] {
        let grading = submit(2, reference, crashes, "");
        assert!(grading.failure.is_none() && grading.groups.iter().any(|group| group.info.is_searched));
    }
}

#[test]
fn a_limit_counts_only_where_the_reference_is_far_from_it() {
    let reference: Method = |items| (Some(streak(items)), if streak(items) < 45 { 0 } else { 300_000 });
    let slower: Method = |items| (Some(streak(items)), if streak(items) < 45 { 0 } else { 1_200_000 });
    let grading = submit(2, reference, slower, "");
    assert_eq!((grading.verdict(), Totals::of(&grading.groups).score), (Verdict::Accepted, 100));
    assert!(grading.warnings[0].to_string().contains("does not count"));
    assert_eq!(submit(2, LINEAR, slower, "").verdict(), Verdict::TimeLimit);
}

#[test]
fn a_quadratic_method_is_rejected_if_it_hits_the_limit_and_is_warned_of_if_it_does_not() {
    let slow = submit(2, LINEAR, |items| (Some(streak(items)), streak(items).pow(2) as u64 / 4), "");
    assert_eq!(slow.verdict(), Verdict::TimeLimit);
    let passes = submit(2, LINEAR, |items| (Some(streak(items)), items.len().pow(2) as u64 / 40), "");
    assert!(matches!((passes.verdict(), &passes.warnings[..]), (Verdict::Accepted, [Warning::Growth(_)])));
    let quadratic: Method = |items| (Some(streak(items)), items.len().pow(2) as u64 / 40);
    assert!(submit(2, quadratic, quadratic, "").warnings.is_empty());
}

#[test]
fn a_second_submit_takes_its_cases_from_the_cache_and_still_runs_them() {
    let fixture = fixture(2, SPEC);
    let quadratic: Method = |items| (Some(streak(items)), streak(items).pow(2) as u64 / 4);
    let first = submit_in(&fixture, LINEAR, LINEAR, "linear").unwrap();
    // Were it asked about any input that only a search finds, it would be left out.
    let fails_on_streaks: Method = |items| (Some(streak(items)).filter(|&it| it < 45), 0);
    let again = submit_in(&fixture, fails_on_streaks, LINEAR, "linear").unwrap();
    assert_eq!(Totals::of(&first.groups).passed, Totals::of(&again.groups).passed);
    assert_eq!(submit_in(&fixture, LINEAR, quadratic, "quadratic").unwrap().verdict(), Verdict::TimeLimit);
}

#[test]
fn a_cancelled_search_ends_and_leaves_nothing_in_the_cache() {
    let fixture = fixture(2, SPEC);

    let programs = fixture.identity();
    let mut search = Suite::full(&programs, Vec::new(), 0)
        .unwrap()
        .with_searches(&programs, "", 0)
        .unwrap()
        .search
        .unwrap();
    programs.environment.builder.cancel.cancel();
    for stage in super::Stage::ALL {
        let error = search.cases(stage, &programs, &fixture.solution(|_, _| unreachable!())).err().unwrap();
        assert_eq!(error.to_string(), "the run was stopped");
    }
    assert_eq!(programs.environment.builder.cache.size(), 0);
}

#[test]
fn there_is_no_search_beyond_what_every_declared_group_keeps_to() {
    let fixture = fixture(2, &SPEC.replace("kind = 'largest'", "where = ['a.length <= 44']"));
    let grading = submit_in(&fixture, LINEAR, |items| (Some(streak(items).min(50)), 0), "").unwrap();
    assert_eq!((grading.verdict(), grading.groups.len()), (Verdict::Accepted, 2));
}
