//! `judge check` must fail on each kind of broken problem.

use crate::sums::{self, CLAMPS, RIGHT, solution};

#[test]
fn each_fault_of_a_problem_is_exit_1() {
    let mistake = "[[mistake]]\nfile = 'other.rs'\n";
    let rare = format!("if nums == [-3, 5] {{ 0 }} else {{ {RIGHT} }}");
    let pairs = format!(
        "[[group]]\nname = 'pairs'\nwhere = ['nums.length == 2', '-20 <= nums[i] <= 20']\ncases = 'all'\n{mistake}"
    );
    for (more, other, words) in [
        ("brute = 'other.rs'", CLAMPS, "disagrees with the reference"),
        (mistake, RIGHT, "should earn wrong answer, but is accepted"),
        (mistake, "panic!()", "but earns runtime error"),
        (&pairs, &rare, "large groups are sampled, but is accepted"),
        ("[[submission]]\nfile = 'other.rs'\nverdicts = ['accepted']", CLAMPS, "should earn accepted"),
        ("picture = 'other.rs'", RIGHT, "✗ picture"),
        ("titel = 'x'", RIGHT, "did you mean `title`?"),
    ] {
        sums::workspace(more)
            .write("problems/sums/other.rs", solution(other))
            .judge("check sums")
            .exits(1)
            .says(words);
    }
    let workspace = sums::workspace("");
    workspace.judge("check sums").exits(0);
    workspace
        .write("problems/sums/cases/a.toml", "[[case]]\ninput = { nums = [1] }\nexpected = 2")
        .judge("check sums")
        .exits(1)
        .says("a.toml:3");
    workspace.judge("check sms").exits(2);
}

#[test]
fn a_reference_that_is_not_well_within_its_limit_is_a_fault() {
    let workspace = sums::workspace("[limits]\ntime = '20ms'\n[[group]]\nname = 'one'\ncases = 1");
    let busy = format!("for i in 0..400_000_000_u32 {{ std::hint::black_box(i); }} {RIGHT}");
    workspace
        .write("problems/sums/reference.rs", solution(&busy))
        .judge("check sums")
        .exits(1)
        .says("✗ reference");
}
