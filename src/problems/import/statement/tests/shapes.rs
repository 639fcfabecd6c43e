//! Linked nodes, prefixes, round trips and chance.

use super::pages::{refusal, sketches};
use super::*;

fn page(prose: &str, input: &str, output: &str) -> String {
    format!("{prose}\nExample 1:\nInput: {input}\nOutput: {output}\n")
}

#[test]
fn each_shape_is_recognised_from_a_starter_in_any_language() {
    let joined = "intersectVal = 5, listA = [1,5], listB = [5], skipA = 1, skipB = 0";
    for (prose, input, output, (language, starter), wanted, answer) in [
        (
            "Find the lowest common ancestor of two given nodes.",
            "root = [1,2], p = 1, q = 2",
            "1",
            ("js", "var f = function(root, p, q) {};"),
            "f(root: TreeNode, p: TreeNode in root, q: TreeNode in root) -> TreeNode in root",
            "1",
        ),
        (
            "Find what follows.",
            "root = [2,1], p = 2",
            "null",
            ("java", "class Solution { public TreeNode f(TreeNode root, TreeNode p) {} }"),
            "f(root: TreeNode, p: TreeNode in root) -> TreeNode in root",
            "null",
        ),
        (
            "Find where they meet.",
            "root = [1,2,3], nodes = [2,3]",
            "1",
            ("cpp", "class Solution { public: TreeNode* f(TreeNode* root, vector<TreeNode*>& nodes) {} };"),
            "f(root: TreeNode, nodes: TreeNode[] in root) -> TreeNode in root",
            "1",
        ),
        (
            "Each node has a reference to its parent. Find where two meet.",
            "root = [1,2,3], p = 2, q = 3",
            "1",
            ("go", "func f(p *Node, q *Node) *Node {\n}"),
            "f(p: ParentNode in root, q: ParentNode in root) -> ParentNode in root",
            "1",
        ),
        (
            "Delete it from the linked list.",
            "head = [1,2], node = 1",
            "[2]",
            ("c", "void f(struct ListNode* node) {}"),
            "f(node: ListNode in head)",
            "[2]",
        ),
        (
            "Find where the cycle in the linked list begins. `pos` is -1 if there is none.",
            "head = [4,4], pos = 1",
            "tail connects to node index 1",
            ("py", "def f(head): pass"),
            "f(head: ListNode cycle at pos) -> ListNode in head",
            "1",
        ),
        (
            "Find where two linked lists intersect.",
            joined,
            "Intersected at '5'",
            ("ts", "function f(a: ListNode | null, b: ListNode | null): ListNode | null {}"),
            "f(a: ListNode, b: ListNode joins a) -> ListNode in a",
            "1",
        ),
        (
            "Each node has a random pointer. Return a deep copy of the list.",
            "head = [[7,null]]",
            "[[7,null]]",
            ("py", "def f(head: 'Optional[Node]') -> 'Optional[Node]': pass"),
            "f(head: RandomNode) -> RandomNode copy of head",
            "[[7,null]]",
        ),
        (
            "Return a deep copy of the graph.",
            "adjList = [[2],[1]]",
            "[[2],[1]]",
            ("ts", "function f(node: _Node | null): _Node | null {}"),
            "f(node: GraphNode) -> GraphNode copy of node",
            "[[2],[1]]",
        ),
        (
            "Given the root of an n-ary tree, return its depth.",
            "root = [1,null,2]",
            "2",
            ("c", "int f(struct Node* root) {}"),
            "f(root: NaryNode) -> int",
            "2",
        ),
        (
            "Point each node at its next right node.",
            "root = [1,2,3]",
            "[1,#,2,3,#]",
            ("js", "var f = function(root) {};"),
            "f(root: NextNode) -> NextNode",
            "[[1],[2,3]]",
        ),
        (
            "Drop the zeros.",
            "a = [0,3]",
            "1, a = [3,_]",
            ("rs", "impl Solution { pub fn f(a: &mut Vec<i32>) -> i32 {} }"),
            "f(a: int[]) -> int prefix of a",
            "[3]",
        ),
        (
            "Pack words.",
            "w = [\"a\"]",
            "[\"a\"]",
            ("py", "class Codec:\n  def encode(self, w): pass\n  def decode(self, s): pass"),
            "encode(w: string[]) -> string undone by decode",
            "[\"a\"]",
        ),
        (
            "Design a way to serialize an n-ary tree and to deserialize it.",
            "root = [1,null,2]",
            "[1,null,2]",
            ("js", "var serialize = function(root) {};\nvar deserialize = function(data) {};"),
            "serialize(root: NaryNode) -> string undone by deserialize",
            "[1,null,2]",
        ),
    ] {
        let given = sketches(language, starter);
        for reading in [
            Reading { given: &given, ..Reading::default() },
            Reading { hinted: &given, ..Reading::default() },
        ] {
            let draft = read_statement(&page(prose, input, output), &reading).unwrap();
            let unnamed =
                |text: &str| pattern!(r"\b(\w+: |(in|of|joins) \w+)").replace_all(text, "$2").into_owned();
            assert_eq!(unnamed(&signature(&draft)), unnamed(wanted), "{prose}");
            assert!(!reading.hinted.is_empty() || signature(&draft) == wanted, "{}", signature(&draft));
            assert_eq!(draft.examples[0].0.expected.as_ref().unwrap().to_string(), answer, "{prose}");
        }
    }
}

#[test]
fn a_shape_that_cannot_be_judged_is_refused_by_name() {
    let meet = "Find the parent.\n```python\ndef meet(root: TreeNode, p: TreeNode) -> TreeNode: pass\n```";
    for (prose, input, output, name) in [
        ("Tell whether the linked list has a cycle.", "head = [1,2], x = 0", "true", "as `pos`"),
        ("Tell whether the linked list has a loop.", "head = [1,2], pos = 1", "true", "count from 0"),
        ("Find where two linked lists intersect.", "a = [1,2], b = [2]", "2", "a shared tail"),
        ("Each node of the tree has a random pointer.", "root = [[7,null]]", "[[7,null]]", "other links"),
        ("Given a circular linked list, add a node.", "head = [1], x = 2", "[1,2]", "circular"),
        ("Design a TinyURL: encode a URL and decode it.", "url = \"a\"", "\"a\"", "keeps state"),
        (meet, "root = [1,2], p = 9", "null", "does not describe"),
        ("You can call the API isBroken(build).", "n = 5, broken = 4", "4", "hidden API"),
        ("Guess it.\n```python\ndef guess(n: int) -> int: pass\n```", "n = 5, secret = 4", "4", "hidden API"),
    ] {
        let message = refusal(&page(prose, input, output));
        assert!(message.contains(name) && message.contains("not supported"), "{prose}: {message}");
    }
}

#[test]
fn plain_values_stay_plain() {
    for (prose, input, output) in [
        ("Digits encode letters. Count the ways to decode a.", "a = [1,2]", "1"),
        ("Sort a in place, and return how many swaps it took.", "a = [1,2]", "1"),
        ("Delete the leaves of the tree whose value is target.", "root = [1,2], target = 2", "[1]"),
        ("Remove the item at pos from the linked list.", "head = [1,2], pos = 0", "[2]"),
    ] {
        let draft = with(prose, input, output, "");
        assert!(draft.interface.convention().is_none() && draft.examples.len() == 1, "{prose}");
    }
}

#[test]
fn a_method_that_answers_at_random_is_left_to_a_checker() {
    let prose = "Bag() makes it empty.\nvoid add(int x) puts x in.\nint pick() takes nothing out. It returns a random item.\n\
                 int size() counts them.";
    let draft = with(prose, "[\"Bag\",\"add\",\"pick\",\"size\"]\n[[],[4],[],[]]", "[null,null,4,1]", "");
    assert_eq!(draft.comparison.random, ["pick"]);
    assert!(draft.unread.iter().any(|unread| unread.why == Why::NeedsChecker));
}
