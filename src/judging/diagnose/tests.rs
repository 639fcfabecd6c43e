//! Which known mistake a solution is taken for, on a fake executor.

use super::*;
use crate::judging::Suite;
use crate::judging::fake::Fixture;

#[test]
fn a_cause_is_named_only_where_one_mistake_clearly_fails_alike() {
    let fixture = Fixture::new(2, "");
    let programs = fixture.identity();
    let groups = Suite::full(&programs, Vec::new(), 0).unwrap().groups;
    let pattern = |answer: fn(i64) -> i64| {
        FailurePattern::of_solution(&programs, &fixture.solution(move |n, _| Ok(answer(n))), &groups).unwrap()
    };
    let known = || vec![("caps", pattern(|n| n.min(900))), ("rounds", pattern(|n| n & !1))];
    assert_eq!(closest(&groups, &pattern(|n| if n > 910 { 900 } else { n }), known()), Some("caps"));
    assert_eq!(closest(&groups, &pattern(|n| n | 1), known()), None);
    assert_eq!(
        closest(&groups, &pattern(|n| n + n % 2), known()),
        None,
        "the same inputs, but other answers"
    );

    let twins = vec![("caps", pattern(|n| n.min(900))), ("clamps", pattern(|n| n.clamp(0, 900)))];
    assert_eq!(closest(&groups, &pattern(|n| n.min(900)), twins), None);
}
