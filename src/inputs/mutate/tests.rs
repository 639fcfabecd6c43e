//! Recipes, on every kind of constraint.

use super::*;
use crate::inputs::constraint::tests::constraints;
use crate::inputs::generate::NO_CAP;
use crate::inputs::generate::tests::PROBLEMS;

#[rustfmt::skip]
const LINKED: &[(&str, &str, u64)] = &[
    ("f(root: TreeNode, p: TreeNode in root, q: TreeNode[] in root)", "1 <= nodes(root) <= 200 | q.length <= 5 | -10^9 <= Node.val <= 10^9", 200),
    ("f(node: ParentNode in root)", "1 <= nodes(root) <= 200 | 0 <= Node.val <= 999", 200),
    ("f(root: NextNode)", "nodes(root) <= 200 | 0 <= Node.val <= 9 | perfect(root)", 127),
    ("f(root: NaryNode)", "nodes(root) <= 200 | 0 <= Node.val <= 9 | height(root) <= 50", 200),
    ("f(head: ListNode cycle at pos)", "nodes(head) <= 200 | 0 <= Node.val <= 9", 200),
    ("f(a: ListNode, b: ListNode joins a)", "1 <= nodes(a), nodes(b) <= 200 | 1 <= Node.val <= 9", 200),
    ("f(node: GraphNode) -> GraphNode copy of node", "node.length <= 20 | graph(node, adjacency, simple)", 20),
    ("f(head: RandomNode) -> RandomNode copy of head", "nodes(head) <= 200 | -9 <= Node.val <= 9", 200),
    ("f(lists: ListNode[], trees: TreeNode[])", "lists.length, trees.length <= 9 | nodes(lists[i]), nodes(trees[i]) <= 9 | 0 <= Node.val <= 9", 9),
];

#[test]
fn recipes_give_inputs_of_the_right_types_under_any_cap_and_survive_the_cache() {
    for (declared, lines, _) in PROBLEMS.iter().chain(LINKED) {
        let (domain, mut built) = (Domain::new(&constraints(declared, lines)).unwrap(), Vec::<Input>::new());
        for index in 0..24 {
            let random = &mut Random::new(7, index);
            let recipe = match built.last().filter(|_| index % 3 == 0) {
                Some(input) => Recipe::grown(input.clone().into(), random),
                None => Recipe::new(random),
            };
            let (recipe, cap) = (recipe.mutated(random), [0, 3, 6, 9, 20, 7, 5, NO_CAP][index as usize % 8]);
            let input = recipe.build(&domain, &[7, 1000], cap);
            let again = Recipe::from_value(&recipe.to_value()).unwrap().build(&domain, &[7, 1000], cap);
            assert_eq!(input, again, "{lines}");
            built.extend(input);
        }
        assert!(built.len() >= 3, "{lines}: only {}", built.len());
        for input in built {
            assert!(domain.constraints().validate(&input).is_ok(), "{lines}");
            let admitted = match domain.constraints().interface() {
                crate::model::Interface::Class(class) => class.admit(input[0].clone(), input[1].clone()),
                other => other.signatures()[0].admit(input.clone()),
            };
            assert_eq!(admitted.unwrap(), input, "{lines}");
        }
    }
}

#[test]
fn mentioned_numbers_are_read_as_they_are_written() {
    let text =
        "MOD = 10**9 + 7; a[1005]; x < 1e5; 1LL << 20; 0x3f; 2 * 10^4; 49,999 and 1_000; v2 = [1,7]; 9^99";
    assert_eq!(mentioned(text), [7, 63, 1000, 1005, 20_000, 49_999, 100_000, 1 << 20, 1_000_000_007]);
}

#[test]
fn wide_bounds_cost_no_time_or_memory() {
    let grid =
        "m == g.length | n == g[i].length | 1 <= m, n <= 10^5 | m * n <= 10^5 | -10^18 <= g[i][j] <= 10^18";
    let words =
        "1 <= w.length <= 10^5 | 1 <= w[i].length <= 10^5 | sum(w[i].length) <= 10^5 | w in lowercase";
    for (declared, lines) in [("f(g: long[][])", grid), ("f(w: string[])", words)] {
        let domain = Domain::new(&constraints(declared, lines)).unwrap();
        let built =
            (0..40).filter_map(|index| Recipe::new(&mut Random::new(1, index)).build(&domain, &[], 9));
        assert!(built.count() > 20, "{lines}");
    }
    let mut part =
        part::Part { method: None, root: Some(0), form: part::Form::Grid, rows: vec![vec![1; 100_000]] };
    part.select(&vec![0; 100_000]);
    assert_eq!((part.count(), part.width()), (100_000, 40));
}
