//! Statements in each layout, and what must come of them.

mod pages;
mod promises;
mod shapes;
mod wordings;

use proptest::prelude::*;

use super::{Reading, read_statement};
use crate::inputs::Constraints;
use crate::model::Interface;
use crate::model::testing::seeded;
use crate::problems::import::draft::{Draft, Why};
use crate::problems::import::{Sketch, spec_text};

const README: &str = include_str!("../../../../../tests/fixtures/statements/readme.md");
const CLASS: &str = include_str!("../../../../../tests/fixtures/statements/class.html");
const CONTEST: &str = include_str!("../../../../../tests/fixtures/statements/contest.txt");
const STUB: &str = include_str!("../../../../../tests/fixtures/statements/function-description.txt");
const RUN_TOGETHER: &str = include_str!("../../../../../tests/fixtures/statements/run-together.txt");

fn read(text: &str) -> Draft {
    read_statement(text, &Reading { id: "x", ..Reading::default() }).unwrap()
}

fn with(prose: &str, input: &str, output: &str, constraints: &str) -> Draft {
    read(&format!("{prose}\nExample 1:\nInput: {input}\nOutput: {output}\nConstraints:\n{constraints}"))
}

fn signature(draft: &Draft) -> String {
    match &draft.interface {
        Interface::Function(function) => function.to_string(),
        Interface::Class(class) => class.members().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Interface::Stdio => "stdio".to_owned(),
    }
}

fn examples(draft: &Draft) -> Vec<String> {
    let all = draft.examples.iter().map(|(example, _)| example);
    all.map(|it| format!("{} -> {}", draft.interface.brief(&it.input), it.expected.as_ref().unwrap()))
        .collect()
}

fn unread(draft: &Draft) -> Vec<&str> {
    draft.unread.iter().map(|unread| unread.text.as_str()).collect()
}

#[test]
fn a_readme_gives_everything_and_its_best_typed_solution_the_signature() {
    let draft = read(README);
    assert_eq!((draft.title.as_deref(), &draft.tags[..]), (Some("Toll Roads"), &["graph".to_owned()][..]));
    assert_eq!(signature(&draft), "totalToll(roads: int[][], label: string) -> long");
    assert_eq!(
        examples(&draft),
        [r#"roads=[[0,1,5],[1,2,7]] label="<b>**" -> 12"#, r#"roads=[[3,4,1]] label="a" -> 1"#]
    );
    assert_eq!(
        draft.constraints,
        [
            "1 <= roads.length <= 2 * 10^4",
            "0 <= u_i, v_i < 50",
            "-2^31 <= toll_i <= 2^31 - 1",
            "roads[i] = [u_i, v_i, toll_i]"
        ]
    );
    assert!(draft.unread.is_empty() && draft.difficulty.is_some());
}

#[test]
fn a_class_is_read_from_its_prototypes_and_its_two_line_input() {
    let draft = read(CLASS);
    assert_eq!(
        signature(&draft),
        "Shelf(width: int); put(names: string[]); count() -> long; clear() -> bool"
    );
    assert_eq!(
        examples(&draft),
        [r#"calls=["Shelf","put","count"] arguments=[[3],[["a","b"]],[]] -> [null,null,2]"#]
    );
    assert_eq!(draft.constraints, ["1 <= width <= 10^3", "At most 500 calls will be made."]);
    assert_eq!(unread(&draft), ["put is never called on a full shelf."]);
}

#[test]
fn values_that_run_together_are_parted() {
    let draft = read(RUN_TOGETHER);
    assert_eq!(signature(&draft), "fits(n: int, e: int, tag: string, wide: bool, cuts: int[]) -> bool");
    assert_eq!(
        examples(&draft),
        [
            r#"n=5 e=-1 tag="x = 1" wide=true cuts=[1,2] -> false"#,
            r#"n=9 e=2 tag="" wide=false cuts=[] -> true"#
        ]
    );
}

#[test]
fn a_contest_statement_keeps_its_samples_to_the_letter() {
    let draft = read(CONTEST);
    assert_eq!(examples(&draft), [r##"input="2\n# *\n**`\n" -> "0.5\n""##, r#"input="1\n.\n" -> "1\n""#]);
    assert_eq!((draft.limits.time.unwrap().as_millis(), draft.limits.memory), (1500, Some(64 << 20)));
    assert_eq!(draft.comparison.absolute_tolerance, Some(1e-6));
}

#[test]
fn samples_of_stdin_become_arguments_only_if_they_fit_exactly() {
    let draft = read(STUB);
    assert_eq!(signature(&draft), "heavyBoxes(weights: int[], limit: long) -> int[]");
    assert_eq!(examples(&draft), ["weights=[4,9,7] limit=5 -> [9,7]"]);
    assert_eq!(draft.constraints, ["1 ≤ weights[i] ≤ 10^9", "weights.length == n"]);
    assert_eq!(signature(&read(&STUB.replace("5        →", "5 6      →"))), "stdio");
}

#[test]
fn a_call_that_cannot_be_read_is_not_taken_for_stdin() {
    assert!(read_statement("Example 1:\nInput: a = [1 2]\nOutput: 3", &Reading::default()).is_err());
}

#[test]
fn a_book_is_refused() {
    let book = "A pair is guaranteed. ".repeat(3000) + RUN_TOGETHER;
    assert!(
        read_statement(&book, &Reading::default())
            .is_err_and(|error| error.to_string().contains("sentences"))
    );
}

#[test]
fn a_line_too_long_for_a_rule_is_left_unread() {
    for filler in ["9".repeat(30_000), ",".repeat(30_000), " == 2".repeat(6000)] {
        let (sentence, line) = (format!("Each value is {filler} or so."), format!("a.length{filler} == 2"));
        let draft =
            with(&format!("Count them.\n{sentence}"), "a = [1,2]", "1", &format!("{line}\n1 <= a[i] <= 9"));
        assert_eq!(draft.constraints, ["1 <= a[i] <= 9"]);
        assert_eq!(unread(&draft), [&line, &sentence]);
    }
}

#[test]
fn a_long_example_is_read_with_or_without_its_heading() {
    let input = format!("a = [{}7]", "7, ".repeat(9999));
    for heading in ["Example 1:\n", ""] {
        let draft = read(&format!("Count them.\n{heading}Input: {input}\nOutput: 1"));
        assert_eq!(draft.inputs()[0][0].as_list().unwrap().len(), 10_000);
        assert!(draft.unread.is_empty());
    }
}

#[test]
fn an_example_without_a_heading_is_no_constraint() {
    let draft = read("Count them.\nInput: a = [7, 7]\nOutput: 1");
    assert_eq!(examples(&draft), ["a=[7,7] -> 1"]);
    assert!(draft.constraints.is_empty() && draft.unread.is_empty());
}

#[test]
fn a_repeated_line_counts_once() {
    let draft = with("Count.", "k = 4", "1", &"1 <= k <= 9\nk is a square.\n".repeat(40));
    assert_eq!(draft.constraints, ["1 <= k <= 9"]);
    assert_eq!(unread(&draft), ["k is a square."]);
}

#[test]
fn types_are_inferred_from_values_bounds_and_prose() {
    for (prose, input, output, constraints, expected) in [
        ("Count.", "k = 3", "1", "1 <= k <= 10^12", "(k: long) -> long"),
        ("Return the sum of a.", "a = [1]", "1", "a.length <= 10^5\n1 <= a[i] <= 10^5", "(a: int[]) -> long"),
        ("Return the sum of a.", "a = [1]", "1", "a.length <= 10^5\n1 <= a[i] <= 10^4", "(a: int[]) -> int"),
        ("Count. The answer may not fit in a 32-bit integer.", "k = 3", "1", "", "(k: int) -> long"),
        ("Count.", "k = 3", "1.50000", "-2^31 <= k <= 2^31 - 1", "(k: int) -> double"),
        ("Count.", r#"g = [["1","0"]]"#, "true", "g[i][j] is '0' or '1'.", "(g: char[][]) -> bool"),
        ("Count.", r#"g = [["a","b"]]"#, "1", "1 <= g[i][j].length <= 5", "(g: string[][]) -> int"),
        ("Given a binary tree, return its root.", "root = [1,2]", "[2]", "", "(root: TreeNode) -> TreeNode"),
        ("Given a linked list, thin it.", "head = [1,2]", "[2]", "", "(head: ListNode) -> ListNode"),
        ("Swap the ends in-place.", "k = 1, a = [1,2]", "[2,1]", "", "(k: int, a: int[])"),
    ] {
        let draft = with(prose, input, output, constraints);
        assert_eq!(signature(&draft), format!("solve{expected}"));
        assert!(draft.notes[0].contains("inferred") && draft.examples.len() == 1);
    }
}

#[test]
fn a_doubtful_line_is_never_a_constraint() {
    let lines = "1 <= a.length <= 105\n0 <= k <= 1,000\nk <= 10^3\nk is a square.\n• - 9 <= k\n5 <= a[i]\na[i] < ki+1";
    let draft = with("Count.", "a = [1,2], k = 2", "1", lines);
    assert_eq!(draft.constraints, ["0 <= k <= 1000", "k <= 10^3", "- 9 <= k"]);
    assert_eq!(unread(&draft), ["1 <= a.length <= 105", "k is a square.", "5 <= a[i]", "a[i] < ki+1"]);
    assert_eq!(draft.unread[0].why, Why::Power("1 <= a.length <= 10^5".to_owned()));
    assert!(matches!(draft.unread[2].why, Why::Contradicted(_)));
}

#[test]
fn a_promise_in_the_prose_is_kept_or_left_unread() {
    for (prose, kept) in [
        ("Given a sorted array a of distinct integers, return its gaps.", &["sorted(a)", "distinct(a)"][..]),
        ("You are given an array a of length n.", &["a.length == n"]),
        ("Given an array a, return how many distinct values it has once it is sorted.", &[]),
    ] {
        let draft = with(prose, "a = [1,2]", "1", "");
        assert_eq!(draft.constraints, kept);
        assert!(draft.unread.is_empty(), "{prose}");
    }
    for promise in [
        "It is guaranteed that a pair exists.",
        "You may assume that no two gaps are equal.",
        "You are given an array a of odd length.",
        "You are given a zigzag array a.",
        "The array a is a Gray code.",
        "You are given an array a with an odd sum.",
    ] {
        assert_eq!(unread(&with(promise, "a = [1,2]", "1", "")), [promise]);
    }
    let two = with("You are given a sorted array a and an array b.", "a = [1], b = [2]", "1", "");
    assert_eq!(two.constraints, ["sorted(a)"]);
    let matrix = with("You are given a matrix g.", "g = [[1],[2]]", "1", "");
    assert_eq!(matrix.constraints, ["g[i].length == g[0].length"]);
}

#[test]
fn a_number_in_another_line_keeps_no_promise() {
    for (prose, input, bound, kept) in [
        (
            "You are given an array nums of even length.",
            "nums = [3,1]",
            "1 <= nums[i] <= 2 * 10^4",
            "nums.length is even",
        ),
        (
            "You are given a binary array nums.",
            "nums = [0,1], k = 2",
            "0 <= k <= 2^31 - 1",
            "nums[i] in {0, 1}",
        ),
        ("You are given a binary string s.", "s = \"01\", k = 1", "0 <= k <= s.length - 1", "s in \"01\""),
        (
            "You are given two integers lo and hi (lo <= hi).",
            "lo = 1, hi = 2",
            "1 <= lo, hi <= 9",
            "lo <= hi",
        ),
        ("Given an array a and positive integer k.", "a = [1,2], k = 1", "k <= 9", "1 <= k"),
        ("Scores cannot be negative.", "scores = [0,2]", "scores[i] <= 9", "0 <= scores[i]"),
        ("Events arrive in timestamp order.", "times = [1,6,6]", "1 <= times[i] <= 9", "sorted(times)"),
    ] {
        let draft = with(prose, input, "1", bound);
        assert_eq!(
            (draft.constraints.clone(), unread(&draft)),
            (vec![bound.to_owned(), kept.to_owned()], vec![])
        );
    }
}

#[test]
fn what_restricts_nothing_is_not_left_unread() {
    for (prose, listed) in [
        ("Assume that both players play optimally.", ""),
        ("It can be shown that the answer is unique.", ""),
        ("You are given an array a, not necessarily sorted.", "There may be duplicates in a."),
        ("You are given an array a of positive integers.", ""),
        ("An array is calm if:\n• All its values are distinct.\n• It is sorted.", ""),
    ] {
        let draft = with(prose, "a = [1,2,3]", "1", &format!("1 <= a[i] <= 9\n{listed}"));
        assert_eq!(
            (draft.constraints.clone(), unread(&draft)),
            (vec!["1 <= a[i] <= 9".to_owned()], vec![]),
            "{prose}"
        );
    }
    let prose = "There is an undirected tree with n nodes. You are given its edges, which form a tree.";
    let tree = with(prose, "n = 3, edges = [[0,1],[1,2]]", "1", "edges represents a valid tree.");
    assert_eq!((tree.constraints.len(), unread(&tree)), (1, vec![]));
}

#[test]
fn a_count_of_things_takes_their_value_from_the_prose() {
    let (line, prose) = ("There is at least one rock.", "In the lane a, 0 is sand and 2 is a rock.");
    assert_eq!(with(prose, "a = [0,2]", "1", line).constraints, ["count(a[i] == 2) >= 1"]);
    assert_eq!(unread(&with("Count.", "a = [0,2]", "1", line)), [line]);
}

#[test]
fn a_slip_in_a_listed_line_is_corrected_if_the_examples_agree() {
    for (listed, read) in [
        ("1 <= num[i] <= 9", "1 <= nums[i] <= 9"),
        ("nums.length == 2n", "nums.length == 2 * n"),
        ("1 <= nums[i] <= n2", "1 <= nums[i] <= n^2"),
        ("n < nums[0]", "n <= nums[0]"),
    ] {
        assert_eq!(with("Count.", "nums = [2,4,1,1], n = 2", "1", listed).constraints, [read]);
    }
}

#[test]
fn the_prose_sets_the_comparison() {
    let levels = |prose, output| with(prose, "n = 1", output, "").comparison.unordered;
    assert_eq!(levels("Return the divisors in any order.", "[1]"), [1]);
    assert_eq!(levels("List all paths. You may return them in any order.", "[[1]]"), [1]);
    assert_eq!(levels("List all subsets. You may return them in any order.", "[[1]]"), [1, 2]);
    assert!(levels("Return the piles after performing the moves in any order.", "[1]").is_empty());
    assert_eq!(levels("Return all the divisors of n.", "[1]"), [1]);
    assert!(levels("Return all the divisors of n. List them in rising order.", "[1]").is_empty());
    assert!(levels("Return the running totals of all the digits.", "[1]").is_empty());
    let close = with("Answers within 10-6 of the mean are accepted.", "n = 1", "0.5", "");
    assert_eq!(close.comparison.relative_tolerance, Some(1e-6));
    let any = with("If there are several, return any of them.", "n = 1", "[1]", "");
    assert_eq!(any.unread[0].why, Why::NeedsChecker);
}

#[test]
fn an_example_that_is_not_wholly_read_is_left_out_by_number() {
    let given = [Sketch::parse("f(count: int) -> int", &[]).unwrap()];
    let pairs = [("1", "2"), ("10^9", "2"), ("3", "10^9"), ("[1,2,...]", "2"), ("\"4\"", "2")];
    let text =
        pairs.map(|(input, output)| format!("Example:\nInput: n = {input}\nOutput: {output}\n")).concat();
    let draft =
        read_statement(&(text + "Constraints:\n1 <= n"), &Reading { given: &given, ..Reading::default() })
            .unwrap();
    assert_eq!(examples(&draft), ["count=1 -> 2"]);
    assert_eq!(draft.constraints, ["1 <= count"]);
    assert!(
        (2..=5).all(|number| draft.notes[number - 2].starts_with(&format!("Example {number} was left out")))
    );
}

/// A fixture with some stretches replaced by pieces of statements or by noise.
fn damaged_statement() -> impl Strategy<Value = String> {
    const PIECES: &str = "Input:|Output:|\nExample 1\n|\nConstraints:\n|\nSample Input\n|<sup>|</pre>|```|\"|[|]|=|é→|\
                          &#0;|$|\\|return = |\n|105|null|\nclass A:\n|99999999999999999999|f(a: int) -> int|STDIN Function\n";
    let piece = prop_oneof![4 => prop::sample::select(PIECES.split('|').collect::<Vec<_>>()).prop_map(str::to_owned),
        1 => prop::collection::vec(any::<char>(), 0..20).prop_map(String::from_iter)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..40_usize, piece), 0..12);
    (prop::sample::select(vec![README, CLASS, CONTEST, STUB, RUN_TOGETHER, ""]), edits).prop_map(
        |(whole, edits)| {
            edits.into_iter().fold(whole.to_owned(), |mut text, (place, length, piece)| {
                let start = text.floor_char_boundary(place.index(text.len() + 1));
                text.replace_range(start..text.floor_char_boundary(start + length), &piece);
                text
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_gives_an_error_or_a_draft_that_holds_together(text in damaged_statement()) {
        if let Ok(draft) = read_statement(&text, &Reading::default()) {
            let lines: Vec<_> = draft.constraints.iter().map(String::as_str).collect();
            let constraints = Constraints::parse(&draft.interface, &lines).unwrap();
            prop_assert!(draft.examples.iter().all(|(example, _)| constraints.allows(&example.input)));
            prop_assert!(spec_text::spec(&draft).parse::<toml::Table>().is_ok());
            prop_assert!(spec_text::examples(&draft).unwrap().parse::<toml::Table>().is_ok());
        }
    }
}
