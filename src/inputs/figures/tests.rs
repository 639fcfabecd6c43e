//! What each kind of parameter is drawn as, and what is left undrawn.

use crate::inputs::constraint::tests::{constraints, input};
use crate::model::Drawing;
use crate::model::text::{Page, figure};

/// The terminal's lines, joined by ` / `.
fn drawn(declared: &str, lines: &str, statement: &str, values: &str) -> String {
    let lines = if lines.is_empty() { "0 <= 1" } else { lines };
    let figures = super::of(&constraints(declared, lines), &input(values), &|| statement.to_owned());
    let mut page = Page::new(None);
    figure::write(&mut page, &Drawing { picture: None, figures });
    Vec::from_iter(page.plain_text().lines().filter_map(|line| line.strip_prefix("  "))).join(" / ")
}

const PAIRS: &str = "f(n: int, pairs: int[][])";
const NODES: &str = "pairs[i] == [a, b] | 0 <= a, b < n";

#[test]
#[rustfmt::skip]
fn types_constraints_and_names_give_figures() {
    for (declared, lines, values, expected) in [
        ("f(root: TreeNode, p: TreeNode in root)", "", "[1,null,2,3],3", "root / 1──────┐ /    ┌───2 /   3(p)"),
        ("f(root: NaryNode)", "", "[1,null,2,3,4,null,5]", "root / 1 / ├─2 / │ └─5 / ├─3 / └─4"),
        ("f(up: int[])", "parents(up, 1)", "[-1,3,1]", "up / 1 / └─3 /   └─2"),
        ("f(parent: int[])", "", "[-1,0]", "parent / 0 / └─1"),
        ("f(head: ListNode cycle at pos)", "", "[7,8,9],1", "head / 7 → 8 → 9 /     ↑───┘"),
        ("f(a: ListNode, b: ListNode joins a)", "", "8,[1,8],[8],1,0", "a / 1 → 8(shared) / b / 8(shared)"),
        ("f(lists: ListNode[])", "", "[[],[1,2]]", "lists[1] / 1 → 2"),
        ("f(node: GraphNode)", "", "[[2],[1]]", "node / 1 ─ 2 / 2 ─ 1"),
        ("f(g: int[][])", "graph(g, g.length, adjacency)", "[[1],[]]", "g / 0 → 1 / 1"),
        (PAIRS, "graph(pairs, n, 1) | pairs[i].length == 3", "3,[[1,2,9]]", "pairs / 1 ─ 2 (9) / 2 ─ 1 (9) / 3"),
        ("f(n: int, edges: int[][], src: int)", "0 <= edges[i][j], src < n", "2,[],1", "edges /      0 / 1(src)"),
        ("f(tickets: string[][])", "", r#"[["A","B"]]"#, "tickets / A → B / B"),
        ("f(a: int[][])", "n == a[i].length | n <= 5", "[[1,20]]", "a /     0  1 / 0   1 20"),
        ("f(maze: string[])", "", r##"["#."]"##, "maze /    0 1 / 0  # ."),
        ("f(a: int[][])", "a[i] == [start, end] | start < end", "[[1,2],[2,3]]", "a / [1,2]  ├──┤ / [2,3]     ├──┤"),
        ("f(heights: int[])", "", "[2,0,1]", "heights / █ / █   █ / 2 0 1"),
    ] {
        assert_eq!(drawn(declared, lines, "", values), expected, "{declared}");
    }
}

#[test]
fn the_statement_tells_whether_edges_have_a_direction() {
    let with = |statement| drawn(PAIRS, NODES, statement, "2,[[1,0]]");
    assert_eq!(with("A one-way street."), "pairs / 0 / 1 → 0 / Each [a, b] is drawn as a → b.");
    assert_eq!(with("An **undirected** graph."), "pairs / 0 ─ 1 / 1 ─ 0");
    assert_eq!(with("Some are one-way, and some two-way."), "");
    assert_eq!(with("There is one way to pair them."), "");
}

#[test]
fn what_is_doubtful_invalid_or_large_gets_no_figure() {
    let long = format!("{:?}", [1; 17]);
    for (declared, lines, values) in [
        ("f(points: int[][])", "points[i] == [x, y]", "[[1,2],[3,4]]"),
        ("f(triplets: int[][])", "triplets[i].length == 3", "[[1,2,3]]"),
        ("f(lists: int[][])", "1 <= lists[i].length <= 3", "[[1,2],[3,4]]"),
        ("f(words: string[])", "words[i].length == words[0].length", r#"["ab","cd"]"#),
        ("f(n: int, queries: int[][])", "queries[i] == [u, v] | 0 <= u, v < n", "2,[[0,1]]"),
        ("f(n: int, edges: int[][])", "", "3,[[0,1]]"),
        ("f(weights: int[])", "", "[1,2]"),
        ("f(heights: int[])", "", "[1,-2]"),
        ("f(grid: int[][])", "", "[[1],[1,2]]"),
        ("f(intervals: int[][])", "", "[[2,1]]"),
        ("f(intervals: long[][])", "", "[[-9223372036854775808,9223372036854775807]]"),
        ("f(parent: int[])", "", "[-1,2,1]"),
        ("f(node: GraphNode)", "", "[[2],[]]"),
        ("f(head: ListNode cycle at pos)", "", "[1],5"),
        (PAIRS, NODES, "2,[[0,2]]"),
        (PAIRS, NODES, "2,[[0]]"),
        (PAIRS, NODES, "2000000000,[]"),
        (PAIRS, NODES, "-5,[]"),
        ("f(root: TreeNode)", "", "[]"),
        ("f(head: ListNode)", "", &long),
    ] {
        assert_eq!(drawn(declared, lines, "It is undirected.", values), "", "{declared} on {values}");
    }
}
