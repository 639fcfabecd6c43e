//! Every way of generating, on every kind of constraint.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Count, Domain, DomainError};
use crate::inputs::constraint::tests::{PAIR, ROWS, TEXT, WALKS, constraints, input};
use crate::model::testing::seeded;
use crate::model::{Input, Value};

pub const BOARD: (&str, &str) = (
    "f(n: int, a: int, b: int, c: int, d: int, e: int, f: int)",
    "4 <= n <= 150 | 0 <= a, b, c, d, e, f < n",
);
const ARRAY: &str = "f(a: int[])";
const TREE: &str = "f(root: TreeNode)";
const GRAPH: &str = "f(n: int, edges: int[][])";

/// An interface, its lines, and the size of its largest inputs.
#[rustfmt::skip]
pub const PROBLEMS: &[(&str, &str, u64)] = &[
    (BOARD.0, BOARD.1, 150),
    ("f(nums: int[], k: int)", "1 <= k <= nums.length <= 200 | -10^9 <= nums[i] <= 10^9 | distinct(nums) | sorted(nums)", 200),
    ("f(nums: long[], k: long)", "1 <= nums.length <= 200 | 1 <= nums[i] <= 10^18 | sum(nums) <= 10^18 | 1 <= k <= sum(nums)", 200),
    ("f(nums: int[], x: int)", "1 <= nums.length <= 200 | nums.length is even | permutation(nums, 1) | x in nums", 200),
    ("f(a: int[], b: int[], n: int)", "a.length == b.length == n | 0 <= n <= 200 | 0 <= a[i] < b[i] <= 10^9", 200),
    ("f(spans: int[][])", "spans.length <= 100 | spans[i] == [l, r] | 0 <= l <= r <= 10^5 | spans[i][1] < spans[i + 1][0]", 100),
    ("f(points: int[][])", "1 <= points.length <= 100 | points[i] == [x, y] | 0 <= x, y <= 9 | distinct(points) | sorted(points)", 100),
    ("f(words: string[])", "1 <= words.length <= 100 | 1 <= words[i].length <= 50 | words in lowercase | distinct(words) | sum(words[i].length) <= 400", 100),
    ("f(grid: char[][], r: int)", "m == grid.length == grid[i].length | 2 <= m <= 15 | grid in \".#S\" | count(grid[i][j] == 'S') == 1 | 0 <= r < m", 15),
    ("f(g: int[][], r: int)", "m == g.length | n == g[i].length | 1 <= m, n <= 12 | m * n <= 200 | g[i][j] in {0, 1} | 0 <= r < m | g[r][n - 1] == 0", 12),
    ("f(g: int[][])", "1 <= g.length <= 12 | g[i].length == g.length | 0 <= g[i][j] <= 99 | g[i][j] == g[j][i] | g[i][i] == 0", 12),
    ("f(s: string, x: double, b: bool)", "s.length <= 200 | s in \"abé\" | s[i] != s[i + 1] | 0 < x < 1.5", 200),
    ("f(root: TreeNode, head: ListNode)", "nodes(root) <= 200 | nodes(head) <= 9 | -500 <= Node.val <= 500 | bst(root) | sorted(head) | height(root) <= 9", 200),
    ("f(parent: int[])", "parent.length <= 200 | parents(parent)", 200),
    (GRAPH, "1 <= n <= 200 | tree(edges, n, 1, directed)", 200),
    (GRAPH, "2 <= n <= 100 | edges.length <= 200 | edges[i] == [u, v, w] | u < v | 1 <= w <= 9 | graph(edges, n, simple, connected)", 100),
    (GRAPH, "1 <= n <= 20 | graph(edges, n, simple, directed, acyclic)", 20),
    ("S(size: int); push(x: int); pop() -> int; add(k: int, x: int)",
     "At most 99 calls will be made to push, pop and add. | 1 <= size <= 9 | 1 <= k <= size | -9 <= x <= 9 | pop requires count(push) > count(pop)", 100),
    ("B(); place(id: int, side: string, time: long); cancel(id: int)",
     "calls.length <= 100 | 1 <= id, time <= 10^9 | side in {\"buy\", \"sell\"} | distinct(place.id) | increasing(time) | cancel requires id in place.id", 100),
    (TEXT, "s.length <= 200 | t.length <= 9 | s in \"()[]\" | balanced(s) | t in digits | no_leading_zeros(t) | palindrome(t)", 200),
    (TEXT, "s.length <= 200 | t.length <= 50 | s, t in lowercase + spaces | words(s) | s matches '[^,]*z' | t in \"ab\"", 200),
    (TEXT, "s.length <= 200 | s in lowercase | anagram(s, t)", 200),
    (TEXT, "t.length <= 200 | s, t in lowercase | subsequence(s, t)", 200),
    (TEXT, "s.length <= 200 | s, t in lowercase | subsequence(t, s)", 200),
    (TEXT, "s.length <= 200 | s, t in lowercase | substring(t, s)", 200),
    (TEXT, "t.length <= 200 | s, t in lowercase | substring(s, t)", 200),
    (TEXT, "1 <= int(s) <= int(t) < 10^199 | s.length, t.length <= 100", 100),
    ("f(days: string[])", "days.length <= 200 | date(days, 1990, 2030)", 200),
    (ARRAY, "a.length <= 200 | 0 <= a[i] <= 999 | majority(a)", 200),
    (ARRAY, "a.length <= 200 | 0 <= a[i] <= 999 | preorder(a)", 200),
    (WALKS, "preorder.length <= 200 | 0 <= preorder[i] <= 999 | traversals(preorder, inorder)", 200),
    ("f(times: string[])", "times.length <= 200 | times[i] is in the format HH:MM. | distinct(times)", 200),
    (PAIR, "1 <= a.length <= 200 | b.length <= 50 | 0 <= a[i], b[i] <= 999 | distinct(b) | subset(b, a) | rotated(a)", 200),
    (PAIR, "a.length <= b.length <= 200 | 0 <= a[i], b[i] <= 999 | distinct(a) | distinct(b) | subset(a, b)", 200),
    (PAIR, "a.length, b.length <= 200 | 0 <= a[i], b[i] <= 999 | distinct(a) | increasing(b) | disjoint(a, b)", 200),
    (ARRAY, "a.length <= 200 | 0 <= a[i] <= 110 | mountain(a)", 200),
    (ARRAY, "a.length <= 500 | 0 <= a[i] <= 100 | frequency(a, 2, 1, 1) | sorted(a)", 200),
    (ARRAY, "a.length <= 200 | 1 <= a[i] <= a.length | frequency(a, [1, 2])", 200),
    (ARRAY, "a.length <= 200 | a[0] == 0 | 1 <= a[i] <= 99 for 1 <= i < a.length", 200),
    ("f(a: int[], p: long)", "a.length <= 200 | a[i] <= 2000 | p <= 10^18 | prime(a), prime(p) | increasing(a)", 200),
    ("f(a: int[], k: int)", "a.length <= 200 | 0 <= a[i], k <= 99 | count(a[i] >= k) == 2", 200),
    (ARRAY, "a.length <= 200 | 0 <= a[i] <= 99 | count(a[i] is odd) == 1", 200),
    (ROWS, "rows.length <= 200 | rows[i] == [l, r] | 0 <= l < r <= 500 | nonoverlapping(rows)", 200),
    (ROWS, "rows.length <= 200 | 1 <= rows[i][0] <= 2 | 2 <= rows[i].length <= 3 | rows[i][0] == 1: rows[i].length == 2, 5 <= rows[i][1] <= 9 \
            | rows[i][0] == 2: rows[i].length == 3, 0 <= rows[i][1] <= rows[i][2] <= 50", 200),
    (ROWS, "rows.length <= 20 | graph(rows, adjacency, undirected, simple, connected)", 20),
    (ROWS, "rows.length <= 20 | graph(rows, adjacency, simple, acyclic) | increasing(rows[i])", 20),
    (TREE, "nodes(root) <= 200 | 0 <= Node.val <= 999 | complete(root) | bst(root)", 200),
    ("Q(); push(x: int); pop() -> int", "calls.length <= 100 | 0 <= x <= 9 | pop requires nonempty", 100),
];

pub fn domain(declared: &str, lines: &str) -> Domain {
    Domain::new(&constraints(declared, lines)).unwrap_or_else(|error| panic!("{lines}: {error}"))
}

fn different(inputs: impl IntoIterator<Item = Input>) -> usize {
    inputs.into_iter().map(|input| Value::List(input).to_string()).collect::<BTreeSet<_>>().len()
}

#[test]
fn every_style_reaches_the_largest_size() {
    for (declared, lines, largest) in PROBLEMS {
        let domain = domain(declared, lines);
        for index in 0..12 {
            let input = domain.largest(0, index).unwrap_or_else(|| panic!("{lines}: {index}"));
            // These two styles spend a total length on few long rows.
            let has_long_rows = [5, 7].contains(&index) && lines.contains("sum(words");
            assert_eq!(domain.size(&input), if has_long_rows { 8 } else { *largest }, "{lines}: {index}");
            let half = domain.sized(largest / 2, 0, index).map(|input| domain.size(&input));
            assert_eq!(half, Some(largest / 2), "{lines}: {index}");
        }
    }
}

#[test]
fn shapes_come_in_their_extremes() {
    let largest = |declared, lines| {
        (0..32).map(|index| domain(declared, lines).largest(0, index).unwrap().remove(0)).collect::<Vec<_>>()
    };
    let has = |values: &[Value], wanted: String| values.contains(&Value::Str(wanted));
    let brackets = largest("f(s: string)", "s.length <= 1000 | s in \"()\" | balanced(s)");
    assert!(has(&brackets, "(".repeat(500) + &")".repeat(500)) && has(&brackets, "()".repeat(500)));
    let sentences = largest("f(s: string)", "s.length <= 999 | s in \"a \" | words(s)");
    assert!(has(&sentences, "a".repeat(999)) && has(&sentences, "a ".repeat(499) + "a"));
    let rotations = largest(ARRAY, "a.length <= 1000 | permutation(a) | rotated(a)");
    let starts: BTreeSet<_> = rotations.iter().filter_map(|rotated| rotated.as_list()?[0].as_int()).collect();
    assert!(starts.contains(&0) && starts.contains(&999) && starts.len() > 10, "{starts:?}");
}

#[test]
fn listed_inputs_are_valid_and_differ() {
    for (declared, lines, _) in PROBLEMS {
        let domain = domain(declared, lines);
        for inputs in [domain.smallest(40), domain.edges(40)] {
            assert!(inputs.iter().all(|input| domain.constraints().validate(input).is_ok()), "{lines}");
            assert_eq!((inputs.len(), different(inputs)), (40, 40), "{lines}");
        }
    }
}

#[test]
fn the_smallest_inputs_stay_small_where_a_number_bounds_a_length() {
    let domain =
        domain("f(a: int[], k: int)", "1 <= a.length <= 10^4 | a.length <= k <= 10^9 | 1 <= a[i] <= 10^9");
    let inputs = domain.smallest(1000);
    assert_eq!(inputs.len(), 1000);
    assert!(inputs.iter().all(|input| domain.size(input) < 30));
}

#[test]
fn enumeration_agrees_with_known_counts() {
    #[rustfmt::skip]
    let known = [
        (BOARD.0, "n == 4 | 0 <= a, b, c, d, e, f < n", 4096),
        ("f(a: int, b: int, c: int)", "0 <= a, b, c <= 5 | (a + b) % 3 != 1 | (b + c) % 2 == 1", 72),
        ("f(a: int[], b: int[])", "a.length == b.length == 2 | 1 <= a[i], b[i] <= 8 | a != b", 4032),
        ("f(a: int[])", "a.length <= 5 | permutation(a)", 1 + 1 + 2 + 6 + 24 + 120),
        ("f(a: int[], n: int)", "a.length <= 2 | 0 <= n <= 2 | 0 <= a[i] < n", 1 + 3 + 7),
        ("f(a: int[])", "a.length == 4 | 0 <= a[i] | sum(a) == 5", 56),
        ("f(a: string)", "a.length == 4 | a in \"abc\" | sorted(a)", 15),
        ("f(g: bool[][])", "g.length <= 2 | g[0].length <= 2", 1 + 7 + 21),
        ("f(root: TreeNode)", "nodes(root) == 5 | 1 <= Node.val <= 5 | bst(root)", 42),
        ("f(p: int[])", "p.length == 5 | parents(p)", 125),
        (GRAPH, "n == 4 | tree(edges, n)", 16 * 6 * 8),
        ("f(s: string)", "s.length == 12 | s in \"()\" | balanced(s)", 132),
        ("f(s: string)", "s.length == 5 | s in \"()a\" | balanced(s)", 21),
        ("f(s: string)", "s.length == 5 | s in digits | palindrome(s) | no_leading_zeros(s)", 900),
        ("f(s: string)", "s is in the format HH:MM.", 24 * 60),
        ("f(s: string)", "s.length == 10 | s in \"a \" | words(s)", 55),
        (TEXT, "s.length == 4 | s in \"ab\" | anagram(t, s)", 70),
        (ARRAY, "a.length == 5 | permutation(a) | rotated(a)", 5),
        (ARRAY, "a.length == 5 | permutation(a) | mountain(a)", 16 - 2),
        (ARRAY, "a.length <= 4 | 1 <= a[i] <= 3 | frequency(a, 2, 1)", 3 + 6 * 3),
        ("f(p: int)", "p <= 10^4 | prime(p)", 1229),
        (ROWS, "rows.length == 2 | rows[i] == [l, r] | 1 <= l < r <= 6 | nonoverlapping(rows)", 15 * 2),
        (ROWS, "rows.length == 3 | graph(rows, adjacency, simple, acyclic) | sorted(rows[i])", 25),
        (TREE, "nodes(root) <= 9 | Node.val == 0 | full(root)", 1 + 1 + 1 + 2 + 5 + 14),
        (TREE, "nodes(root) <= 40 | Node.val == 0 | perfect(root)", 6),
        ("S(); push(); pop()", "calls.length == 7 | pop requires count(push) > count(pop)", 20),
    ];
    for (declared, lines, count) in known {
        let domain = domain(declared, lines);
        assert_eq!(domain.count(5000), Count::Exact(count), "{lines}");
        assert_eq!(different(domain.enumerate()) as u64, count, "{lines}");
        assert_eq!(domain.smallest(5000).len() as u64, count, "{lines}");
    }
}

#[test]
fn a_large_domain_is_estimated_and_narrowed() {
    let board = domain(BOARD.0, BOARD.1);
    assert_eq!(board.count(1000).to_string(), "about 10^14");
    assert_eq!(board.suggest_where(20_000).as_deref(), Some("n <= 5"));
    assert_eq!(Count::Exact(446_170).to_string(), "446,170");
    let array = domain("f(a: int[])", "1 <= a.length <= 10^5 | -10^9 <= a[i] <= 10^9");
    assert_eq!(array.suggest_where(2000).as_deref(), Some("a.length <= 6 and -1 <= a[i] <= 1"));
}

#[test]
fn an_obstacle_is_named() {
    for (declared, lines, message) in [
        ("f(s: string)", "s.length <= 9", "`s[i]` has no alphabet"),
        ("f(a: int[])", "0 <= a[i] <= 9", "`a.length` has no upper bound"),
        (
            "f(a: int, b: int)",
            "1 <= b <= 9 | 4 <= a <= 9 | a == 3",
            "no input meets `4 <= a <= 9` and `a == 3`;",
        ),
        ("f(a: int[])", "a.length == 4 | 1 <= a[i] <= 3 | distinct(a)", "no input meets"),
        ("f(a: int, b: int)", "0 <= a, b <= 10^9 | a < b | b < a", "`a < b` and `b < a`"),
        ("f(g: bool[][])", "g.length, g[i].length <= 10^5", "`g` can hold"),
    ] {
        let error = Domain::new(&constraints(declared, lines)).expect_err(lines).to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn many_distinct_rows_get_enough_values_at_every_scale() {
    let points = "rows.length == 1000 | rows[i] == [x, y] | distinct(rows)";
    for (declared, lines) in [
        (ROWS, format!("{points} | -10^6 <= x, y <= 10^6")),
        ("f(rows: int[][], n: int)", format!("{points} | 0 <= x, y < n <= 10^6")),
        (
            "f(w: string[])",
            "w.length == 1000 | 1 <= w[i].length <= 30 | w in \"ab\" | distinct(w)".to_owned(),
        ),
    ] {
        let domain = domain(declared, &lines);
        for index in 0..8 {
            for input in [domain.random(0, index), domain.small(0, index, 2)] {
                assert_eq!(
                    input.and_then(|input| Some(input[0].as_list()?.len())),
                    Some(1000),
                    "{lines}: {index}"
                );
            }
        }
    }
}

#[test]
fn a_repeated_or_long_line_is_blamed_once() {
    let forty = |lines: &str| [lines; 40].join(" | ");
    let nodes = "The number of nodes in the tree is in the range [1, 10^4]. | -100 <= Node.val <= 100";
    let pattern = "s.length <= 2000 | s consists of lowercase English letters, digits, '(' and ')'.";
    let chain = format!("rows[i].length{} == 22 == 2", " == 2".repeat(40));
    for (declared, others, blamed, is_proof) in [
        (TREE, nodes, "height(root) <= 500<= 100", true),
        ("f(s: string, position: long)", pattern, "0 <= position <= 10^18= 2000", true),
        (ROWS, "1 <= rows.length <= 10^5 | 0 <= rows[i][j] <= 9", &chain, true),
        (ARRAY, "a.length <= 9 | 0 <= a[i] <= 9", "variety(a) != variety(a)", false),
    ] {
        let error = Domain::new(&constraints(declared, &forty(&format!("{others} | {blamed}")))).unwrap_err();
        let DomainError::Unsatisfiable { lines, is_proven } = error else { panic!("{error}") };
        // A search needs the bounds, so they are named with a line that it could not meet.
        assert_eq!((lines.len(), is_proven), (if is_proof { 1 } else { 3 }, is_proof), "{lines:?}");
        assert_eq!(lines.last().unwrap(), blamed);
    }
    assert_eq!(domain(TREE, &forty(nodes)).sizes(), 1..=10_000);
}

#[test]
fn thousands_of_repeats_are_blamed_once() {
    let lines = format!("a.length <= 9 | 0 <= a[i] <= 9{}", " | 1 <= 0".repeat(9000));
    let error = Domain::new(&constraints(ARRAY, &lines)).unwrap_err();
    assert!(matches!(error, DomainError::Unsatisfiable { lines, .. } if lines == ["1 <= 0"]));
}

#[test]
fn a_deep_tree_needs_no_recursion() {
    let trees = domain("f(root: TreeNode)", "nodes(root) <= 50000 | 0 <= Node.val <= 10^9 | bst(root)");
    assert!(
        trees.constraints().with(&["height(root) == 50000"]).unwrap().allows(&trees.largest(0, 2).unwrap())
    );
}

/// Lines on `a`, `b` and an array `v`, all within -2 to 3.
fn arbitrary_rule() -> impl Strategy<Value = String> {
    let terms = [
        "a",
        "b",
        "1",
        "a + b",
        "a * b",
        "b / 2",
        "a % 2",
        "abs(a)",
        "min(a, b)",
        "v[i]",
        "v[0]",
        "v[i + 1]",
        "v[a]",
    ];
    let totals = ["v.length", "sum(v)", "max(v)", "count(v[i] > 0)"];
    let term = prop::sample::select([&terms[..], &totals].concat());
    let relation = prop::sample::select(vec!["<", "<=", "==", "!="]);
    let comparison = (term.clone(), relation, term)
        .prop_map(|(left, relation, right)| format!("{left} {relation} {right}"));
    prop_oneof![
        4 => comparison.clone(),
        1 => (comparison.clone(), comparison).prop_map(|(left, right)| format!("{left} or not {right}")),
        1 => prop::sample::select(vec!["distinct(v)", "sorted(v)", "decreasing(v)", "a in v", "palindrome(v)", "frequency(v, 2)", "no_leading_zeros(v)", "v[i] < a for i >= 1", "v[i] > 0 for i < v.length", "count(v[i] < a) == 1", "prime(a)"]).prop_map(str::to_owned),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn enumeration_has_no_gaps_or_repeats(rules in prop::collection::vec(arbitrary_rule(), 1..4)) {
        let lines = format!("-2 <= a, b <= 3 | -1 <= v[i] <= 1 | v.length <= 2 | {}", rules.join(" | "));
        let constraints = constraints("f(a: int, b: int, v: int[])", &lines);
        let arrays = ["", "-1", "0", "1", "-1,-1", "-1,0", "-1,1", "0,-1", "0,0", "0,1", "1,-1", "1,0", "1,1"];
        let all = (0..36).flat_map(|at| arrays.map(|v| input(&format!("{},{},[{v}]", at / 6 - 2, at % 6 - 2))));
        let valid = all.filter(|input| constraints.allows(input)).count();
        let found: Vec<_> = Domain::new(&constraints).iter().flat_map(Domain::enumerate).collect();
        prop_assert_eq!((found.len(), different(found)), (valid, valid));
    }

    #[test]
    fn random_inputs_are_valid_and_repeatable(problem in prop::sample::select(PROBLEMS), seed: u64) {
        let domain = domain(problem.0, problem.1);
        for index in 0..5 {
            let input = domain.random(seed, index);
            prop_assert!(input.as_ref().is_some_and(|input| domain.constraints().validate(input).is_ok()));
            prop_assert_eq!(input, domain.random(seed, index));
        }
    }
}
