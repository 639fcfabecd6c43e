//! Shrinking against made-up bugs.

use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use super::{shrink, weight};
use crate::inputs::constraint::tests::{TEXT, constraints, input};
use crate::inputs::generate::Domain;
use crate::inputs::generate::tests::{BOARD, PROBLEMS, domain};
use crate::model::testing::seeded;
use crate::model::{Input, Value};

/// The shrunk input, and how many inputs were run. Each of them must be valid.
fn shrunk(domain: &Domain, start: Input, fails: impl Fn(&[Value]) -> bool) -> (Input, usize) {
    assert!(fails(&start));
    let mut runs = 0;
    let smallest = shrink(domain, start, &mut |batch| {
        runs += batch.len();
        assert!(batch.iter().all(|input| domain.constraints().allows(input)));
        Continue(batch.iter().position(|input| fails(input)))
    });
    (smallest, runs)
}

fn numbers(values: &[Value]) -> Vec<i64> {
    values.iter().filter_map(Value::as_int).collect()
}

/// A bug that one input in `count` shows, with no pattern to follow.
fn scattered(input: &[Value], count: u8) -> bool {
    blake3::hash(Value::List(input.to_vec()).to_string().as_bytes()).as_bytes()[0] < u8::MAX / count
}

#[test]
fn a_bug_that_needs_a_large_board_is_shown_near_its_threshold() {
    let board = domain(BOARD.0, BOARD.1);
    let fails = |input: &[Value]| board.size(input) > 100 && scattered(input, 30);
    for seed in 0..3 {
        let start = (0..).filter_map(|index| board.largest(seed, index)).find(|input| fails(input)).unwrap();
        let (smallest, runs) = shrunk(&board, start, fails);
        assert!(board.size(&smallest) <= 103 && runs < 12_000, "{smallest:?} after {runs}");
    }
}

#[test]
fn a_rare_bug_is_shown_on_the_least_board() {
    let start = input("90,50,61,7,88,50,61");
    let fails = |input: &[Value]| input == start || numbers(input)[..5] == [4, 3, 1, 0, 2];
    assert_eq!(shrunk(&domain(BOARD.0, BOARD.1), start.clone(), fails).0, input("4,3,1,0,2,0,0"));
}

#[test]
fn pieces_slide_together() {
    let fails =
        |input: &[Value]| matches!(numbers(input)[..], [_, a, b, c, d, ..] if c - a == 2 && d - b == 1);
    assert_eq!(
        shrunk(&domain(BOARD.0, BOARD.1), input("90,50,61,52,62,9,9"), fails).0,
        input("4,0,0,2,1,0,0")
    );
}

#[test]
fn a_length_moves_with_its_arrays() {
    let arrays = domain(PROBLEMS[4].0, PROBLEMS[4].1);
    let fails = |input: &[Value]| numbers(input[1].as_list().unwrap()).iter().sum::<i64>() > i32::MAX.into();
    let (smallest, _) = shrunk(&arrays, arrays.largest(0, 0).unwrap(), fails);
    assert_eq!((&smallest[0], &smallest[2]), (&input("[0,0,0]")[0], &Value::Int(3)));
}

#[test]
fn local_steps_reach_the_least_size_that_fails() {
    for (declared, lines, _) in PROBLEMS {
        let domain = domain(declared, lines);
        let (smallest, _) = shrunk(&domain, domain.largest(0, 0).unwrap(), |input| domain.size(input) >= 6);
        assert_eq!(domain.size(&smallest), 6, "{lines}");
    }
}

#[test]
fn a_cut_is_repaired_to_keep_a_shape() {
    for (lines, cut, repaired) in [
        ("anagram(t, s)", r#""abc","cca""#, r#""abc","cab""#),
        ("subsequence(t, s)", r#""abc","axc""#, r#""abc","ac""#),
        ("balanced(s) | palindrome(t)", r#"")(()[","abcd""#, r#""()","abba""#),
        ("words(s)", r#"" a  b ","""#, r#""a b","""#),
    ] {
        let mut values = input(cut);
        constraints(TEXT, lines).repair(&mut values, None);
        assert_eq!(values, input(repaired), "{lines}");
    }
}

#[test]
fn a_spent_budget_keeps_the_best_so_far() {
    let (board, start) = (domain(BOARD.0, BOARD.1), input("90,50,61,7,88,50,61"));
    let mut first = None;
    let smallest = shrink(&board, start, &mut |batch| match first {
        None => Continue(first.replace(batch[0].clone()).map_or(Some(0), |_| None)),
        Some(_) => Break(()),
    });
    assert_eq!(Some(smallest), first);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_shrunk_input_is_valid_and_still_fails(problem in prop::sample::select(PROBLEMS), seed: u64) {
        let domain = domain(problem.0, problem.1);
        let fails = |input: &[Value]| scattered(input, 3);
        let start = (0..).filter_map(|index| domain.random(seed, index)).find(|input| fails(input)).unwrap();
        let (smallest, _) = shrunk(&domain, start.clone(), fails);
        prop_assert!(fails(&smallest) && domain.constraints().allows(&smallest));
        prop_assert!((domain.size(&smallest), weight(&smallest)) <= (domain.size(&start), weight(&start)));
    }
}
