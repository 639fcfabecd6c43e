//! What wordings come to, shown by an input that they must rule out. The statements are model-labelled.

use super::{unread, with};
use crate::inputs::constraint::tests::input;
use crate::inputs::{Constraints, Domain};
use crate::problems::import::draft::{Draft, Why};

/// The prose, an example and the bounds.
type Setting = (&'static str, &'static str, &'static str);

const NUMS: Setting = (
    "You are given an array loads and an integer k.",
    "loads = [1,2,4,8], k = 2",
    "1 <= loads.length <= 50\n-9 <= loads[i] <= 99\n-9 <= k <= 99",
);
const TEXTS: Setting = (
    "You are given two strings s and t.",
    r#"s = "abc", t = "ab""#,
    "1 <= s.length, t.length <= 50\ns, t in printable",
);
const ROADS: Setting = (
    "There are n towns. You are given two-way roads, where roads[i] = [ai, bi].",
    "n = 3, roads = [[0,1],[1,2]]",
    "2 <= n <= 9\n1 <= roads.length <= 20\n0 <= ai, bi < n",
);
const YARD: Setting = (
    "You are given an m x n grid yard, where 0 is sand and 1 is a rock.",
    "yard = [[0,1],[0,0]]",
    "1 <= m, n <= 9\n0 <= yard[i][j] <= 2",
);
const LANE: Setting = (
    "You are given an array lane, where 1 is a rock.",
    "lane = [1,0,1]",
    "1 <= lane.length <= 9\n0 <= lane[i] <= 1",
);
const ORDERS: Setting = (
    "You are given an array bins and orders of two kinds:\n• orders[i] = [1, at] empties a bin.\n• orders[i] = [2, lo, hi] weighs some.",
    "bins = [5,6,7], orders = [[1,2],[2,0,1]]",
    "1 <= bins.length, orders.length <= 9\n1 <= bins[i] <= 9\n0 <= at < bins.length",
);
const TRIPS: Setting = (
    "You are given roads, where roads[i] = [u, v], and trips, where trips[i] = [u, v].",
    "roads = [[1,2]], trips = [[2,2]]",
    "1 <= roads.length, trips.length <= 9\nroads[i] == [u, v]\ntrips[i] == [u, v]",
);
const SHOTS: Setting = (
    "You are given an array shots.",
    "shots = [[0,7],[2,5]]",
    "1 <= shots.length <= 9\nshots[i].length == 2",
);

fn listing((prose, example, bounds): Setting, line: &str) -> Draft {
    with(prose, example, "1", &format!("{bounds}\n{line}"))
}

fn parsed(draft: &Draft) -> Constraints {
    Constraints::parse(&draft.interface, &Vec::from_iter(draft.constraints.iter().map(String::as_str)))
        .unwrap()
}

/// A setting, listed lines, another input that they allow, and one that they forbid.
#[rustfmt::skip]
const LISTED: &[(Setting, &str, &str, &str)] = &[
    (NUMS, "Each load is at most 20.", "[20],0", "[21],0"),
    (NUMS, "loads[i] is either -1, or an integer in the range [1, 9].", "[-1,9],0", "[0],0"),
    (NUMS, "k is positive and at most the length of loads.", "[1],1", "[1],2"),
    (NUMS, "1 <= k <= n(n + 1) / 2", "[1,1],3", "[1,1],4"),
    (NUMS, "k is at most the number of different values in loads.", "[1,2,1],2", "[1,2,1],3"),
    (NUMS, "The sum of loads is less than 20.", "[19],0", "[20],0"),
    (NUMS, "There is an index i such that loads[i] == k.", "[3],3", "[3],4"),
    (NUMS, "At most 1 index has a negative load.", "[-1,0],0", "[-1,-1],0"),
    (NUMS, "k is a valid index of loads.", "[1],0", "[1],1"),
    (NUMS, "No two adjacent loads are equal.", "[1,2,1],0", "[1,1],0"),
    (TEXTS, "t is a substring of s.", r#""xyz","yz""#, r#""xyz","xz""#),
    (TEXTS, "t is a prefix of s.", r#""xyz","xy""#, r#""xyz","yz""#),
    (TEXTS, "Both strings are written with lowercase letters and '#'.", r##""a#","b""##, r#""a","B""#),
    (TEXTS, "s does not start with 'z'.", r#""az","z""#, r#""za","a""#),
    (TEXTS, "The total length of s and t is at most 5.", r#""a","abcd""#, r#""ab","abcd""#),
    (ROADS, "You can reach every town from town 0.", "3,[[1,0],[2,1],[0,2]]", "3,[[0,1]]"),
    (ROADS, "No two roads connect the same pair of towns.", "3,[[0,1],[0,2]]", "3,[[0,1],[1,0]]"),
    (ROADS, "[ai, bi] != [aj, bj]", "3,[[0,1],[0,2]]", "3,[[0,1],[0,1]]"),
    (YARD, "The top-left and bottom-right cells are sand.", "[[0,1,0]]", "[[0,0,1]]"),
    (YARD, "yard[0][0] is not a rock.", "[[2]]", "[[1]]"),
    (YARD, "The number of rocks is at most 2.", "[[1,1,2]]", "[[1,1,1]]"),
    (LANE, "No two rocks are adjacent.", "[0,0,1]", "[0,1,1]"),
    (ORDERS, "0 <= lo <= hi < bins.length", "[1,1],[[2,1,1],[1,0]]", "[1,1],[[2,1,0]]"),
    (ORDERS, "0 <= lo, hi < bins.length", "[1,1],[[2,1,0]]", "[1,1],[[1,0,0]]"),
    (TRIPS, "1 <= u, v <= 5\nu != v", "[[1,5]],[[5,5]]", "[[1,5]],[[6,1]]"),
    (SHOTS, "0 <= x <= 3\n5 <= y <= 8", "[[3,8]]", "[[4,8]]"),
    (SHOTS, "0 <= place <= 8", "[[8,0]]", "[[0,9]]"),
];

#[test]
fn a_listed_line_rules_out_what_it_says_and_inputs_can_be_generated() {
    let mut faults = Vec::new();
    for &(setting, line, allowed, forbidden) in LISTED {
        let draft = listing(setting, line);
        let constraints = parsed(&draft);
        let is_right = constraints.allows(&input(allowed)) && !constraints.allows(&input(forbidden));
        if !(is_right && draft.unread.is_empty() && Domain::new(&constraints).is_ok()) {
            faults.push(format!("{line}: {:?} {:?}", draft.constraints, unread(&draft)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_line_that_only_resembles_a_known_one_stays_unread() {
    let one_way = (
        "There are n towns. You are given one-way roads, where roads[i] = [ai, bi].",
        "n = 3, roads = [[0,1],[1,2],[2,0]]",
        ROADS.2,
    );
    for (setting, line) in [
        (YARD, "Each column contains at least one 0."),
        (YARD, "There is at least one rock in each row."),
        (YARD, "There is at least one path."),
        (NUMS, "Each gap is at most 20."),
        (NUMS, "1 <= gap <= 20"),
        (NUMS, "The total weight fits in a 32-bit integer."),
        (NUMS, "It is guaranteed that the walk takes a finite time."),
        (TEXTS, "s consists of lowercase letters, each followed by a digit."),
        (TEXTS, "The names in s consist of lowercase letters."),
        (one_way, "You can get from any town to any other."),
    ] {
        assert_eq!(unread(&listing(setting, line)), [line]);
    }
}

fn saying(sentence: &str) -> Draft {
    with(&format!("{}\n{sentence}\nReturn the best score.", NUMS.0), NUMS.1, "1", NUMS.2)
}

#[test]
fn the_rules_of_a_story_restrict_nothing() {
    for sentence in [
        "Assume that each move takes one second.",
        "A heavy pair has exactly one odd load.",
        "A worker carries at most two loads at a time.",
        "The rank of loads[i] is the number of indices j such that loads[j] is smaller than loads[i].",
        "All loads are painted blue.",
        "Stack the loads so that no two of the same weight touch.",
    ] {
        let draft = saying(sentence);
        assert_eq!((draft.constraints.len(), unread(&draft)), (3, vec![]), "{sentence}");
    }
}

#[test]
fn a_promise_in_the_form_of_a_rule_stays_unread() {
    for sentence in [
        "You can assume that the crane never runs out of fuel.",
        "You may assume that the crane moves every load in time.",
        "All loads are scrambled squares.",
        "Exactly one crane is overloaded.",
    ] {
        assert_eq!(unread(&saying(sentence)), [sentence]);
    }
    let item = "Each shelf starts above the end of the shelf before.";
    let prose = format!("You are given a matrix g with the following properties:\n• {item}");
    assert_eq!(unread(&with(&prose, "g = [[1],[2]]", "1", "")), [item]);
}

#[test]
fn a_promise_on_the_answer_is_vetted_and_its_bound_is_not_trusted() {
    for (sentence, line) in [
        ("The best score is guaranteed to fit in a 32-bit integer.", "fits(answer, 32)"),
        ("It is guaranteed that k is even and the answer fits in 64 bits.", "fits(answer, 64)"),
        ("The tests are generated so that the answer is at most 5000.", "answer < 5000"),
    ] {
        let draft = saying(sentence);
        assert_eq!((draft.constraints.last().map(String::as_str), unread(&draft)), (Some(line), vec![]));
    }
}

#[test]
fn what_the_bounds_leave_open_stays_within_the_examples() {
    let draft = with(
        "Count.",
        "a = [7,3,9], picks = [2,0]",
        "1",
        "1 <= a.length, picks.length <= 50\n1 <= a[i] <= 9",
    );
    let constraints = parsed(&draft);
    assert!(
        Domain::new(&constraints).is_ok() && draft.notes.iter().any(|it| it.contains("picks[i] < a.length"))
    );
    assert!(constraints.allows(&input("[1,1],[1]")) && !constraints.allows(&input("[1,1],[2]")));
    // Nothing tells where such characters may stand.
    let marked = with("Count.", r#"s = "S..E""#, "1", "1 <= s.length <= 9");
    assert_eq!(marked.constraints, ["1 <= s.length <= 9"]);
}

#[test]
fn several_answers_are_recognised_in_other_words() {
    for sentence in [
        "Ties may be broken arbitrarily.",
        "It does not matter which one you return.",
        "Return the start of any such run.",
    ] {
        assert_eq!(saying(sentence).unread[0].why, Why::NeedsChecker, "{sentence}");
    }
}
