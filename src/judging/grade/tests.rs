//! Grading, on a fake executor.

use super::*;
use crate::judging::Suite;
use crate::judging::fake::Fixture;
use crate::model::Value;

const TWO_GROUPS: &str = "group = [{ name = 'high', where = ['n >= 900'], cases = 'all', points = 70 },
                                   { name = 'low', where = ['n < 50'], cases = 'all', points = 30 }]";

fn grade(programs: &Programs, solution: &Runner) -> Result<Grading> {
    Grader::new(programs, solution).shrinking(true).grade(&Suite::full(programs, Vec::new(), 0)?.groups)
}

fn counts(grading: &Grading) -> Vec<(Status, u64)> {
    grading.groups.iter().map(|group| (group.status, group.passed)).collect()
}

#[test]
fn a_failure_is_shrunk_and_keeps_its_group_with_any_number_of_workers() {
    for jobs in [1, 4] {
        let fixture = Fixture::new(jobs, TWO_GROUPS);
        let grading = grade(&fixture.identity(), &fixture.solution(|n, _| Ok(n.min(500)))).unwrap();
        assert_eq!(counts(&grading), [(Status::Failed, 0), (Status::Passed, 50)]);
        assert_eq!(Totals::of(&grading.groups).score, 30);
        let failure = grading.failure.unwrap();
        assert_eq!((failure.group.id, failure.input.values.to_vec()), (0, vec![Value::Int(501)]));
    }
}

#[test]
fn the_first_failure_is_told_before_its_group_ends() {
    let (fixture, told) = (Fixture::new(1, TWO_GROUPS), std::sync::Mutex::new(Vec::new()));
    let (programs, solution) = (fixture.identity(), fixture.solution(|n, _| Ok(n.min(950))));
    let listener = |event| match event {
        Event::Failing { text, .. } => told.lock().unwrap().push(text),
        Event::GroupDone(group) => told.lock().unwrap().push(group.info.name),
        _ => {}
    };
    let groups = Suite::full(&programs, Vec::new(), 0).unwrap().groups;
    Grader::new(&programs, &solution).telling(&listener).grade(&groups).unwrap();
    assert_eq!(
        *told.lock().unwrap(),
        ["wrong answer in `high` on n=951\nexpected 951, got 950", "high", "low"]
    );
}

#[test]
fn drawn_cases_come_from_the_cache_as_they_were_drawn() {
    let fixture = Fixture::new(2, "group = [{ name = 'drawn', cases = 300 }]");
    let validator =
        fixture.helper("validate(n: int) -> bool", |input| Value::Bool(input[0].as_int() > Some(900)));
    let programs = Programs { validator, ..fixture.identity() };
    let solution = fixture.solution(|n, _| Ok(n + n % 2));
    let [first, second] = [(); 2].map(|()| grade(&programs, &solution).unwrap());
    let marks = |grading: &Grading| Vec::from_iter(grading.marks[0].iter().map(|it| (it.index, it.wrong)));
    assert!(first.groups[0].passed > 0 && first.groups[0].total < 300);
    assert_eq!((counts(&first), marks(&first)), (counts(&second), marks(&second)));
}

#[test]
fn a_crash_ends_its_group_and_a_time_limit_ends_all() {
    let fixture = Fixture::new(2, TWO_GROUPS);
    let failing = |verdict| {
        counts(
            &grade(
                &fixture.identity(),
                &fixture.solution(move |n, _| if n == 903 { Err(verdict) } else { Ok(n) }),
            )
            .unwrap(),
        )
    };
    assert_eq!(failing(Verdict::RuntimeError), [(Status::Failed, 3), (Status::Passed, 50)]);
    assert_eq!(failing(Verdict::TimeLimit), [(Status::Failed, 3), (Status::Skipped, 0)]);
}

#[test]
fn a_limit_that_is_not_hit_alone_is_no_failure() {
    let fixture = Fixture::new(2, "");
    let leaks = fixture.solution(|n, calls| if calls == 20 { Err(Verdict::MemoryLimit) } else { Ok(n) });
    assert_eq!(counts(&grade(&fixture.identity(), &leaks).unwrap()), [(Status::Passed, 1000)]);
}

#[test]
fn a_rare_wrong_answer_is_not_put_down_to_state() {
    use std::sync::atomic::{AtomicU64, Ordering};
    // Chance, made repeatable: a count that no new process resets.
    for period in [500, 777, 100_000] {
        let (fixture, calls) = (Fixture::new(1, ""), AtomicU64::new(0));
        let unlucky = fixture
            .solution(move |n, _| Ok(n + i64::from(calls.fetch_add(1, Ordering::Relaxed) % period == 400)));
        let grading = grade(&fixture.identity(), &unlucky).unwrap();
        assert!(grading.failure.unwrap().varies && grading.warnings.is_empty(), "{period}");
    }
}

#[test]
fn a_fixed_seed_is_chance_and_a_flipped_flag_is_state() {
    let fixture = Fixture::new(1, "");
    let varies = |is_wrong: fn(usize) -> bool| {
        let solution = fixture.solution(move |n, calls| Ok(n + i64::from(is_wrong(calls))));
        grade(&fixture.identity(), &solution).unwrap().failure.map(|failure| failure.varies)
    };
    assert_eq!(varies(|calls| [310, 745].contains(&calls)), Some(true));
    assert_eq!(varies(|calls| calls.count_ones() == 3), Some(true));
    assert_eq!(varies(|calls| calls % 2 == 1), None);
}

#[test]
fn state_that_takes_many_calls_to_show_is_still_found() {
    let fixture = Fixture::new(2, TWO_GROUPS);
    let grading =
        grade(&fixture.identity(), &fixture.solution(|n, calls| Ok(n + i64::from(calls > 60)))).unwrap();
    assert!(grading.failure.is_none() && grading.warnings[0].to_string().contains("keeps state"));
}

#[test]
fn state_in_the_solution_is_a_warning_and_in_the_reference_is_nothing() {
    let fixture = Fixture::new(2, "");
    let keeps_state = || fixture.solution(|n, calls| Ok(n + calls as i64));
    let grading = grade(&fixture.identity(), &keeps_state()).unwrap();
    assert!(grading.failure.is_none() && grading.warnings[0].to_string().contains("keeps state"));

    let fixture = Fixture::new(2, "");
    let grading = grade(&fixture.programs(keeps_state()), &fixture.solution(|n, _| Ok(n))).unwrap();
    assert!(grading.failure.is_none() && grading.warnings.is_empty());
}
