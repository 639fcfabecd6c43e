//! A problem's own programs, on a fake executor.

use super::*;
use crate::judging::fake::Fixture;
use crate::model::Verdict;
use crate::problems::Case;

fn approve(programs: &Programs, n: i64, expected: Option<i64>) -> Result<Value, String> {
    let case = Case::typed(Example { input: vec![Value::Int(n)], expected: expected.map(Value::Int) });
    programs
        .approve(&[&case])
        .map(|(_, mut answers)| answers.remove(0).unwrap())
        .map_err(|error| error.to_string())
}

#[test]
fn a_listed_case_is_held_to_the_validator_and_the_reference() {
    let fixture = Fixture::new(1, "");
    let validator =
        fixture.helper("validate(n: int) -> bool", |input| Value::Bool(input[0] != Value::Int(13)));
    let programs = Programs { validator, ..fixture.identity() };
    assert_eq!(approve(&programs, 7, None), Ok(Value::Int(7)));
    assert!(
        approve(&programs, 7, Some(8)).unwrap_err().contains("`expected` is 8, but the reference gives 7")
    );
    assert!(approve(&programs, 13, None).unwrap_err().contains("rejects this input"));
}

#[test]
fn a_reference_that_fails_alone_is_an_error_and_one_that_fails_from_sharing_is_not() {
    let fixture = Fixture::new(1, "");
    let crashes = |n, calls| if n == 9 || calls == 2 { Err(Verdict::RuntimeError) } else { Ok(n) };
    let (programs, numbers) = (fixture.programs(fixture.solution(crashes)), [1, 2, 3, 4].map(Value::Int));
    assert_eq!(programs.answers(&numbers.clone().map(|n| vec![n]), false).unwrap(), numbers);
    assert!(approve(&programs, 9, None).unwrap_err().starts_with("the reference failed on n=9"));
}

#[test]
fn a_checker_decides_in_place_of_equality() {
    let fixture = Fixture::new(1, "");
    let reason =
        |input: &Input| Value::Str(if input[2].as_int() < Some(0) { "negative" } else { "" }.to_owned());
    let checker = fixture.helper("check(n: int, expected: int, actual: int) -> string", reason);
    let programs =
        Programs { checker: checker.map(|it| super::Checker::Function(it.into())), ..fixture.identity() };
    let compare =
        |actual| programs.compare(None, &[Value::Int(1)], &Value::Int(1), &Value::Int(actual)).unwrap();
    assert!(compare(5).is_ok());
    assert_eq!(compare(-5).unwrap_err().message, "negative");
}
