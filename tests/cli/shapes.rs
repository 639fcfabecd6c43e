//! Linked nodes, prefixes, round trips and random answers are generated, shrunk and shown as the sites write them.

use std::fs;

use crate::support::{Workspace, has, project};

const TREE: &str = "'1 <= nodes(root) <= 60', '-99 <= root.val <= 99'";
const LIST: &str = "'0 <= nodes(head) <= 60', '0 <= head.val <= 99'";

/// Gives the conformance problem `id` these constraints, and its fixture `right` as the reference. That file must
/// pass, and a copy with `slip` made in it must fail as `shown`, and again when the failure is replayed.
fn finds(id: &str, constraints: &str, right: &str, slip: [&str; 2], shown: &[&str]) {
    if !has("python") {
        return;
    }
    let read = |path: String| fs::read_to_string(project("tests/fixtures/conformance").join(path)).unwrap();
    let (spec, right) =
        (read(format!("problems/{id}/problem.toml")), read(format!("solutions/{id}/{right}")));
    let is_own_answer = spec.contains("copy of") || spec.contains("undone by");
    let reference = if is_own_answer { "" } else { "reference = 'right.py'" };
    assert!(right.contains(slip[0]));
    let workspace = Workspace::new();
    workspace
        .write("problems/p/problem.toml", format!("constraints = [{constraints}]\n{reference}\n{spec}"))
        .write("problems/p/right.py", &right)
        .write("wrong.py", right.replace(slip[0], slip[1]));

    let report = workspace.judge("submit problems/p/right.py -p p --json").exits(0).json();
    assert!(report["coverage"] == "generated" && report["total"].as_u64() > Some(1000), "{report}");
    let ran = workspace.judge("submit wrong.py -p p --save");
    shown.iter().for_each(|words| _ = ran.exits(1).says(words));
    let text = ran.text();
    let replay = text.lines().find_map(|line| line.strip_prefix("Replay: judge ")).unwrap();
    assert!(!replay.contains("--expected"), "{replay}");
    workspace.judge(replay).exits(1);
    workspace.judge("run wrong.py -p p").exits(1).says("your cases");
    workspace.judge("run problems/p/right.py -p p").exits(0);
}

#[test]
fn nodes_of_a_tree() {
    let constraints = format!("{TREE}, 'others.length <= 3'");
    finds(
        "ancestor",
        &constraints,
        "site_style.py",
        ["if left and right", "if left and right and p.val"],
        &["root=[-1,1,0] p=0 others=[1]", "expected -1, got 1"],
    );
}

#[test]
fn a_cycle() {
    finds(
        "cycle",
        LIST,
        "marks.py",
        ["return head", "return head and head.next"],
        &["head=[0,0] pos=0", "got      tail connects to node index 1"],
    );
}

#[test]
fn a_shared_tail() {
    let constraints = "'1 <= nodes(headA), nodes(headB) <= 60', '1 <= Node.val <= 99'";
    finds(
        "shared-tail",
        constraints,
        "two_walks.py",
        ["a is not b", "(a and a.val) != (b and b.val)"],
        &["intersectVal=0 headA=[1] headB=[1] skipA=1 skipB=1", "expected No intersection"],
    );
}

#[test]
fn a_node_whose_list_is_not_passed() {
    let constraints = format!("{LIST}, 'node != head[nodes(head) - 1]'");
    finds(
        "unlink",
        &constraints,
        "site_style.py",
        ["node.next.next", "None"],
        &["head=[0,1,2] node=0", "expected [1,2], got [1]"],
    );
}

#[test]
fn a_copy_of_a_graph() {
    let slip = ["[copy(other) for", "[copies.get(other, other) if len(copies) > 1 else copy(other) for"];
    finds("copy-graph", "'node.length <= 30'", "site_style.py", slip, &["a copy that shares"]);
}

#[test]
fn a_copy_with_random_links() {
    let slip = ["deepcopy(head)", "head and Node(head.val, self.copyList(head.next), head.random)"];
    finds(
        "copy-random",
        LIST,
        "own_node.py",
        slip,
        &["head=[[0,0]]", "a copy that shares the node of the value 0"],
    );
}

#[test]
fn a_tree_with_any_number_of_children() {
    let constraints = format!("{TREE}, '0 <= add <= 5'");
    finds("nary", &constraints, "site_style.py", ["[::-1]", "[2::-1]"], &["root=[0,null,0,0,0,0] add=0"]);
}

#[test]
fn links_along_each_level() {
    finds(
        "next-right",
        TREE,
        "site_style.py",
        ["level[1:]", "level[1:3]"],
        &["root=[0,0,0,0,0,0,0]", "got      [0,#,0,0,#,0,0,0,#]"],
    );
}

#[test]
fn links_to_parents() {
    finds(
        "parent",
        TREE,
        "site_style.py",
        ["if node.parent", "if node.parent and node.parent.left"],
        &["root=[1,null,0] node=0"],
    );
}

#[test]
fn a_prefix() {
    let constraints = "'nums.length <= 60', '0 <= nums[i] <= 99'";
    finds(
        "prefix",
        constraints,
        "site_style.py",
        ["nums.sort(", "sorted(nums, "],
        &["nums=[1,0]", "expected 1, nums = [0,_]"],
    );
}

#[test]
fn a_round_trip() {
    finds(
        "tree-codec",
        TREE,
        "digits_as_values.py",
        ["if root else", "if root and root.val else"],
        &["root=[0]", "expected [0], got []"],
    );
    let constraints =
        "'strs.length <= 9', 'strs[i].length <= 9', 'strs[i] consists of printable ASCII characters'";
    finds("strings-codec", constraints, "lone_surrogate.py", ["\\udc00", "#"], &[r##"strs=["#"]"##]);
}

#[test]
fn a_problem_with_no_case_says_why_none_is_generated() {
    let workspace = Workspace::new();
    workspace
        .write("problems/p/problem.toml", "signature = 'pack(text: string) -> string undone by unpack'")
        .write(
            "same.rs",
            "fn pack(text: String) -> String { text }\nfn unpack(text: String) -> String { text }",
        );
    workspace
        .judge("submit same.rs -p p")
        .exits(2)
        .says("no case exists")
        .says("`text.length` has no upper bound");
}

const RAFFLE: &str = "class Raffle:
    def __init__(self):
        self.tickets = [0]

    def enter(self, ticket):
        self.tickets.append(ticket)
        return len(self.tickets)

    def draw(self):
        return choice(self.tickets)
";
const CHECKER: &str = "def check(calls, arguments, expected, actual):
    entered = {0}
    for call, given, answer in zip(calls, arguments, json.loads(actual)):
        entered.update(given)
        if call == 'draw' and answer not in entered:
            return f'ticket {answer} was never entered'
    return ''
";

#[test]
fn a_checker_judges_the_random_methods_and_the_judge_the_rest() {
    if !has("python") {
        return;
    }
    let spec = "signature = 'Raffle()'\nmethods = ['enter(ticket: int) -> int', 'draw() -> int']\n\
                constraints = ['1 <= ticket <= 9', 'At most 20 calls will be made.']\n\
                reference = 'right.py'\n[compare]\nrandom = ['draw']\n";
    let workspace = Workspace::new();
    workspace
        .write("problems/p/problem.toml", spec)
        .write("problems/p/right.py", RAFFLE)
        .write("problems/p/check.py", CHECKER)
        .write("other.py", RAFFLE.replace("choice(self.tickets)", "choice(self.tickets[::-1])"))
        .write("miscounts.py", RAFFLE.replace("len(self.tickets)", "len(set(self.tickets))"))
        .write("index.py", RAFFLE.replace("choice(self.tickets)", "len(self.tickets) - 1"));
    workspace.judge("submit index.py -p p").exits(0).says("checker");
    workspace.write("problems/p/problem.toml", format!("{spec}checker = 'check.py'\n"));
    workspace.judge("submit other.py -p p").exits(0).never_says("checker");
    workspace.judge("submit miscounts.py -p p").exits(1);
    workspace.judge("submit index.py -p p").exits(1).says("ticket 1 was never entered");
}
