//! What lines mean, shown by inputs that they allow and forbid.

use proptest::prelude::*;

use super::Constraints;
use crate::model::testing::seeded;
use crate::model::{Class, Input, Interface, Signature, value};

/// `f(parameters)`, or a class if methods follow after `;`.
fn interface(declared: &str) -> Interface {
    let mut members = declared.split(';').map(|member| Signature::parse(member).unwrap());
    let (constructor, methods) = (members.next().unwrap(), members.collect::<Vec<_>>());
    if methods.is_empty() {
        Interface::Function(constructor)
    } else {
        Interface::Class(Class { constructor, methods })
    }
}

pub fn constraints(declared: &str, lines: &str) -> Constraints {
    let lines: Vec<_> = lines.split(" | ").collect();
    Constraints::parse(&interface(declared), &lines)
        .unwrap_or_else(|error| panic!("{}: {error}", lines[error.line]))
}

pub fn input(values: &str) -> Input {
    value::parse(&format!("[{values}]")).unwrap().as_list().unwrap().to_vec()
}

const NUMS: &str = "f(nums: int[], k: int)";
pub const TEXT: &str = "f(s: string, t: string)";
const GRAPH: &str = "f(n: int, edges: int[][])";
const GRID: &str = "f(grid: char[][])";
const TREE: &str = "f(root: TreeNode)";
pub const PAIR: &str = "f(a: int[], b: int[])";
pub const WALKS: &str = "f(preorder: int[], inorder: int[])";
const WORDS: &str = "f(words: string[], list: string[])";
pub const ROWS: &str = "f(rows: int[][])";
const QUEUE: &str = "Q(); push(x: int); pop() -> int; peek() -> int";
const STACK: &str = "S(size: int); push(x: int); pop() -> int; cancel(x: int)";

/// An interface, lines, an input that they allow and one that they forbid.
#[rustfmt::skip]
const MEANINGS: &[(&str, &str, &str, &str)] = &[
    (NUMS, "1 ≤ k ≤ len(nums) ≤ 2 × 10⁵.", "[5],1", "[5],2"),
    (NUMS, "-2^31 <= nums[i], k <= 2**31 - 2", "[-2147483648],0", "[2147483647],0"),
    (NUMS, "1e5 >= k > 10,000", "[],10001", "[],10000"),
    (NUMS, "1 <= k <= 5, 7 <= nums[i] <= 9", "[7],5", "[6],5"),
    (NUMS, "k <= n * (n - 1) / 2 | n == nums.size()", "[1,1,1],3", "[1,1,1],4"),
    (NUMS, "nums.length == 2 * n | k == n", "[1,1],1", "[1,1,1],1"),
    (NUMS, "sum(nums) <= 10 | k is even", "[5,5],-2", "[5,6],2"),
    (NUMS, "nums[i] == -1 or 1 <= nums[i] <= k", "[-1,2],2", "[0],2"),
    (NUMS, "k <= variety(nums)", "[1,2,1],2", "[1,2,1],3"),
    (NUMS, "k <= nums.length!", "[1,1,1],6", "[1,1,1],7"),
    (NUMS, "majority(nums)", "[1,2,1],0", "[1,2,1,2],0"),
    (NUMS, "preorder(nums)", "[2,1,3],0", "[2,3,1],0"),
    (NUMS, "nums[i] is a power of two.", "[1,64],0", "[1,6],0"),
    (WALKS, "traversals(preorder, inorder)", "[1,2,3],[2,1,3]", "[1,2,3],[3,1,2]"),
    (TEXT, "substring(t, s)", r#""aabaaab","aaab""#, r#""aabaab","aaab""#),
    (TEXT, "variety(s) == 2", r#""aba","""#, r#""abc","""#),
    (TEXT, "1 <= int(s) <= int(t) <= 10^30", r#""9","10""#, r#""10","9""#),
    (TEXT, "int(s) <= 99", r#""0","""#, r#""07","""#),
    (TEXT, "date(s, 1900, 2000)", r#""2000-02-29","""#, r#""1900-02-29","""#),
    (NUMS, "k in nums", "[1,2],2", "[1,2],3"),
    (NUMS, "k not in {1, 2}", "[],3", "[],2"),
    (NUMS, "k is in the range [1, 9].", "[],5", "[],10"),
    (NUMS, "nums[i] is either 0, 1, or 3.", "[0,3],0", "[2],0"),
    (NUMS, "nums[i] != nums[i + 1]", "[1,2,1],0", "[1,2,2],0"),
    (NUMS, "nums[i] > nums[i - 1]", "[1,2],0", "[2,2],0"),
    (NUMS, "nums[nums.length - 1] == max(nums)", "[1,2],0", "[2,1],0"),
    (NUMS, "All the integers of nums are unique.", "[1,2],0", "[1,2,1],0"),
    (NUMS, "nums is distinct", "[1,2],0", "[1,1],0"),
    (NUMS, "nums is sorted in non-decreasing order.", "[1,1],0", "[2,1],0"),
    (NUMS, "nums is sorted in strictly decreasing order.", "[2,1],0", "[1,1],0"),
    (NUMS, "nums is a permutation of [1, k].", "[2,1],2", "[0,1],2"),
    (NUMS, "nums represents a valid tree.", "[-1,2,0],0", "[-1,2,1],0"),
    (TEXT, "s has an even length.", r#""ab","""#, r#""a","""#),
    (TEXT, "The length of s is even.", r#""ab","""#, r#""a","""#),
    (GRAPH, "All the values of edges[i] are unique.", "0,[[0,1],[1,0]]", "0,[[1,1]]"),
    (GRAPH, "edges contains distinct elements", "0,[[0,1],[1,0]]", "0,[[0,1],[0,1]]"),
    (GRAPH, "The given input represents a valid tree.", "3,[[0,1],[1,2]]", "3,[[0,1],[1,0]]"),
    (TREE, "The value of each node in the tree is unique.", "[1,2]", "[1,1]"),
    (TREE, "Each node's value is either 0 or 1.", "[1,0]", "[1,2]"),
    (TEXT, "s and t consist only of digits", r#""12","""#, r#""12","a""#),
    (TEXT, "s consists of lowercase English letters.", r#""az","A""#, r#""é","a""#),
    (TEXT, "s consists of English letters (lower-case and upper-case), ',' and spaces.", r#""a, Z","""#, r#""1","""#),
    (TEXT, "s consists of the digits '0' and '1'.", r#""01","""#, r#""2","""#),
    (TEXT, "s consists of parentheses only '()[]{}'.", r#""(]","""#, r#""a","""#),
    (TEXT, "|s| == |t| | s != t", r#""é","a""#, r#""a","a""#),
    (TEXT, r#"s in {"buy", "sell"}"#, r#""buy","""#, r#""b","""#),
    (GRID, "grid[i][j] is '0' or '1'.", r#"[["0"],["1"]]"#, r#"[["0"],["2"]]"#),
    (GRID, "m == grid.length | n == grid[i].length | m * n <= 9", r#"[["a"],["b"]]"#, r#"[["a"],[]]"#),
    (GRID, "There is exactly one 'S' in the grid.", r#"[["S","."]]"#, r#"[["S"],["S"]]"#),
    (GRAPH, "0 <= u, v < n | u != v | edges[i] = [u, v]", "2,[[0,1]]", "2,[[1,1]]"),
    (GRAPH, "edges[i] == [u, v, w] | All the pairs (u, v) are distinct.", "0,[[0,1,5],[1,0,5]]", "0,[[0,1,5],[0,1,6]]"),
    (GRAPH, "edges[i] == [start, end] | edges is sorted by end in ascending order.", "0,[[5,1],[0,2]]", "0,[[0,2],[5,1]]"),
    (GRAPH, "The graph is connected. | 1 <= edges[i][j] <= n", "3,[[1,2],[3,2]]", "3,[[1,2],[2,1]]"),
    (GRAPH, "There are no self-loops or repeated edges.", "3,[[0,1],[1,2]]", "3,[[0,1],[1,0]]"),
    (GRAPH, "graph(edges, n, directed, acyclic)", "3,[[0,1],[1,2],[0,2]]", "3,[[0,1],[1,2],[2,0]]"),
    (GRAPH, "tree(edges, n, directed)", "3,[[0,2],[2,1]]", "3,[[0,2],[1,2]]"),
    (TREE, "The number of nodes in the tree is in the range [0, 2].", "[1,null,2]", "[1,2,3]"),
    (TREE, "-1 <= Node.val <= 1 | All Node.val are unique.", "[1,null,0]", "[1,null,1]"),
    (TREE, "root is a binary search tree.", "[2,1,4,null,null,3]", "[2,1,4,null,null,0]"),
    (STACK, "pop requires count(push) > count(pop)", r#"["S","push","pop"],[[1],[1],[]]"#, r#"["S","pop","push"],[[1],[],[1]]"#),
    (STACK, "1 <= x <= size", r#"["S","push"],[[2],[2]]"#, r#"["S","cancel"],[[2],[3]]"#),
    (STACK, "At most 1 calls will be made to push and pop.", r#"["S","pop"],[[2],[]]"#, r#"["S","pop","pop"],[[2],[],[]]"#),
    (STACK, "cancel requires x in push.x", r#"["S","push","cancel"],[[1],[4],[4]]"#, r#"["S","cancel"],[[1],[4]]"#),
    (STACK, "increasing(x)", r#"["S","push","cancel"],[[1],[4],[5]]"#, r#"["S","push","cancel"],[[1],[4],[4]]"#),
    (NUMS, "k will be an integer between 0 and 49,999.", "[],49999", "[],50000"),
    (NUMS, "nums[i] is either -1 or in the range [1, k].", "[-1,2],2", "[0],2"),
    (NUMS, "nums.length == 1 or 3", "[1,2,3],0", "[1,2],0"),
    (NUMS, "k <= floor(nums.length / 2)", "[1,2,3],1", "[1,2,3],2"),
    (NUMS, "nums has an odd length.", "[1],0", "[],0"),
    (NUMS, "0 <= nums[i] < i for all i >= 1", "[-1,0,1],0", "[-1,1],0"),
    (NUMS, "nums[i] < nums[i + 1] for all valid i", "[1,2],0", "[1,1],0"),
    (NUMS, "nums[i] < nums[j] for 0 <= i < j < n", "[1,2],0", "[2,1],0"),
    (NUMS, "nums[i] == 0 for i in [1, k]", "[5,0,5],1", "[5,0,5],2"),
    (NUMS, "If k > 0, then nums.length == 1", "[],0", "[],1"),
    (NUMS, "k == 0 if and only if nums.length == 0", "[1],1", "[1],0"),
    (NUMS, "nums contains at least two negative values.", "[-1,0,-1],0", "[-1,0],0"),
    (NUMS, "There is exactly one index i such that nums[i] >= k.", "[1,2],2", "[2,2],2"),
    (NUMS, "nums is sorted and possibly rotated.", "[2,3,1,2],0", "[2,3,1,3],0"),
    (NUMS, "nums is guaranteed to be a mountain array.", "[1,3,2],0", "[1,3,3,2],0"),
    (NUMS, "mountain(nums)", "[1,2,3,1],0", "[1,2,3],0"),
    (NUMS, "Each value in nums appears twice except for one which appears once.", "[1,2,1],0", "[1,2,3],0"),
    (NUMS, "frequency(nums, [1, 2], 2)", "[1,2,1],0", "[1,2,3],0"),
    (NUMS, "nums[i] and k are primes.", "[2,2147483647],3", "[2,25326001],3"),
    (NUMS, "k is a power of two.", "[],1024", "[],6"),
    (NUMS, "no_leading_zeros(nums, reversed)", "[0,1],0", "[1,0],0"),
    (PAIR, "b is a permutation of a.", "[1,1,2],[2,1,1]", "[1,1,2],[2,2,1]"),
    (PAIR, "All the integers of a also appear in b.", "[1,1],[2,1]", "[2,1],[1,1]"),
    (PAIR, "a and b have no elements in common.", "[1,1],[2]", "[1,2],[2]"),
    (WORDS, "subset(words, list)", r#"["ab"],["b","ab"]"#, r#"["ab"],["a","b"]"#),
    (WORDS, "disjoint(words, list)", r#"["ab"],["a","b"]"#, r#"["ab"],["b","ab"]"#),
    (WORDS, "words[i].length == list[j].length == 1", r#"["a"],[]"#, r#"["a"],["bc"]"#),
    (WORDS, "Each words[i] contains exactly one '@'.", r#"["a@","@"],[]"#, r#"["a@","b"],[]"#),
    (WORDS, "All the strings of words are anagrams of each other.", r#"["ab","ba"],[]"#, r#"["ab","a"],[]"#),
    (WORDS, "Each string does not contain leading zeros.", r#"["0","10"],[]"#, r#"["1"],["01"]"#),
    (TEXT, "s is a subsequence of t.", r#""éc","aébc""#, r#""cb","abc""#),
    (TEXT, "The words in s are separated by a single space.", r#""é b","""#, r#""a  b","""#),
    (TEXT, "s has no leading or trailing spaces.", r#""a  b","""#, r#""a ","""#),
    (TEXT, "s is a balanced parentheses string.", r#""([a]){}","""#, r#""([)]","""#),
    (TEXT, "s will be a palindrome.", r#""aéa","""#, r#""ab","""#),
    (TEXT, r#"s matches "\d+|a|ab""#, r#""ab","""#, r#""d","""#),
    (TEXT, r#"s is in the format "HH:MM"."#, r#""23:59","""#, r#""24:00","""#),
    (TEXT, "s is a valid IPv4 address.", r#""0.10.199.255","""#, r#""1.1.01.1","""#),
    (TEXT, "s consists of letters, digits and symbols.", r#""a~1","""#, r#""a 1","""#),
    (TEXT, "s consists of digits from '1' to '9' and the operator '+'.", r#""1+9","""#, r#""10","""#),
    (TEXT, "s is a lowercase English letter.", r#""a","""#, r#""ab","""#),
    (ROWS, "0 <= rows[r][c] <= r", "[[0],[1,1]]", "[[1]]"),
    (ROWS, "All the given points are unique.", "[[0,1],[1,0]]", "[[0,1],[0,1]]"),
    (ROWS, "The intervals do not overlap.", "[[3,4],[1,2]]", "[[2,4],[1,2]]"),
    (ROWS, "nonoverlapping(rows, touching)", "[[2,4],[1,2]]", "[[1,4],[7,8],[2,3]]"),
    (ROWS, "rows[i][0] == 1: rows[i].length == 2, 0 <= rows[i][1] <= 5", "[[1,5],[2]]", "[[1,6]]"),
    (ROWS, "If rows[u] contains v, then rows[v] contains u.", "[[1],[0],[]]", "[[1],[]]"),
    (ROWS, "graph(rows, adjacency) | The graph has no cycles.", "[[1,2],[2],[]]", "[[1],[2],[0]]"),
    (GRAPH, "There is a path between any two nodes.", "3,[[0,1],[2,1]]", "3,[[0,1]]"),
    (TREE, "The tree is guaranteed to be complete.", "[1,2,3,4]", "[1,2,3,null,4]"),
    (TREE, "Every node has either 0 or 2 children.", "[1,2,3,null,null,4,5]", "[1,2,3,4,null,5]"),
    (TREE, "root is a perfect binary tree.", "[1,2,3]", "[1,2]"),
    (QUEUE, "pop and peek are only called on a non-empty queue.", r#"["Q","push","pop"],[[],[1],[]]"#, r#"["Q","push","pop","peek"],[[],[1],[],[]]"#),
];

#[test]
fn each_form_means_what_it_says() {
    for (declared, lines, allowed, forbidden) in MEANINGS {
        let constraints = constraints(declared, lines);
        assert_eq!(constraints.validate(&input(allowed)).map_err(|why| why.to_string()), Ok(()), "{lines}");
        assert!(constraints.validate(&input(forbidden)).is_err(), "{lines}");
    }
}

#[test]
fn what_is_not_wholly_understood_is_an_error() {
    for (declared, line, message) in [
        (NUMS, "1 <= nmus.length", "did you mean `nums`"),
        (NUMS, "kk == 4", "unknown name `kk`"),
        (NUMS, "1 <= nums <= 5", "`nums[i]` or `nums.length`"),
        (NUMS, "nums[i] != nums[j]", "all pairs"),
        (NUMS, "0 <= i < k", "no position"),
        (NUMS, "k <= 10^10^10", "too large"),
        (NUMS, "k <= 1 / (1 - 1)", "divides by zero"),
        (NUMS, "k in [1, 10,000]", "cannot start with 0"),
        (NUMS, "nums is sorted and rotated twice.", "not a sentence"),
        (NUMS, "nums[i] > 0 for 1 <= i <= nums.length", "count from 0"),
        (NUMS, "nums[i] < other[j] for i < j", "unknown name `other`"),
        (NUMS, "nums[x] == 0", "unknown name `x`"),
        (NUMS, "k <= floor(k / 2 + k / 2)", "only integers and their quotients"),
        (NUMS, "nums contains at least one positive or even value.", "not a sentence"),
        (WORDS, "Each string contains exactly one 'a'.", "not exactly one string"),
        (WORDS, "palindrome(words)", "expected a string"),
        (TEXT, "s contains at least two 'a' and 'b'.", "not a sentence"),
        (TEXT, "s matches '(a'", "unclosed group"),
        (TEXT, "s matches '[ab]*a[ab]{30}'", "too many states"),
        (STACK, "pop requires nonempty", "not clear which methods"),
        (NUMS, "All the integers of nums are unique except one.", "not a sentence"),
        (TEXT, "s consists of letters, digits and brackets.", "not a sentence"),
        (TEXT, "s consists of characters from '1' to 'z'.", "not a sentence"),
        (TEXT, "s in lowercse", "did you mean `lowercase`"),
        (GRAPH, "The graph is not connected.", "not a sentence"),
        (STACK, "poop requires size > 0", "did you mean `pop`"),
    ] {
        let error = Constraints::parse(&interface(declared), &[line]).expect_err(line);
        assert!(error.message.contains(message), "{line}: {error}");
    }
}

#[test]
fn a_violation_names_the_value_and_the_line() {
    let said = |declared, lines, values| {
        constraints(declared, lines).validate(&input(values)).unwrap_err().to_string()
    };
    assert_eq!(said("f(n: int, row: int)", "0 <= row < n", "8,9"), "row = 9 breaks `0 <= row < n` (n = 8)");
    assert_eq!(said(NUMS, "k <= nums[i]", "[5,1],2"), "nums[1] = 1 breaks `k <= nums[i]` (k = 2)");
    assert_eq!(said(NUMS, "distinct(nums)", "[5,1,5],2"), "nums has 5 twice, which breaks `distinct(nums)`");
    assert_eq!(
        said(STACK, "x <= 1", r#"["S","push"],[[1],[2]]"#),
        "at calls[1] (push): x = 2 breaks `x <= 1`"
    );
}

#[test]
fn a_broken_shape_is_told_plainly() {
    #[rustfmt::skip]
    let cases = [
        (TEXT, "balanced(s)", r#""(a))","""#, "s has an unmatched ')' at position 3"),
        (TEXT, "words(s)", r#""a  b","""#, "s has ' ' at position 2"),
        (TEXT, "words(s)", r#""a ","""#, "s ends with ' '"),
        (TEXT, "palindrome(s)", r#""abca","""#, "s has 'b' at position 1 but 'c' at position 2"),
        (TEXT, "anagram(t, s)", r#""ab","aa""#, "t has 'a' too often"),
        (NUMS, "frequency(nums, 2)", "[7,7,7,1],0", "nums has 3 copies of 7"),
        (NUMS, "prime(nums)", "[2,9],0", "nums[1] is 9"),
        (ROWS, "nonoverlapping(rows)", "[[3,5],[1,3]]", "rows has both [1,3] and [3,5]"),
    ];
    for (declared, line, values, flaw) in cases {
        let said = constraints(declared, line).validate(&input(values)).unwrap_err().to_string();
        assert_eq!(said, format!("{flaw}, which breaks `{line}`"));
    }
}

#[test]
fn an_error_in_further_lines_points_into_them() {
    let error = constraints(NUMS, "1 <= k | k <= 9").with(&["k <= 5", "1 <= kay"]).unwrap_err();
    assert_eq!((error.line, error.span), (1, 5..8));
}

#[test]
fn a_length_is_fixed_by_what_a_reader_knows_already() {
    let fixed = |declared, lines, levels: [(usize, usize); 2]| {
        levels.map(|(parameter, depth)| constraints(declared, lines).fixes_length(parameter, depth))
    };
    assert_eq!(fixed(TEXT, "s.length == t.length == 2", [(0, 0), (1, 0)]), [true, true]);
    assert_eq!(fixed(TEXT, "s.length == t.length == n", [(0, 0), (1, 0)]), [false, true]);
    assert_eq!(fixed(GRAPH, "tree(edges, n)", [(1, 0), (1, 1)]), [true, true]);
    assert_eq!(fixed(GRID, "n == grid[i].length", [(0, 0), (0, 1)]), [false, false]);
}

fn arbitrary_line() -> impl Strategy<Value = String> {
    let words = "( ) [ ] { } , . ^ - * / % < <= == != ' \" | 0 1 9e99 2^127 0.5 ² é nums nums[i] k n i .length \
                 sum( count( distinct( graph( in or not is requires consists of for if then matches frequency( anagram( rotated(";
    let word = prop::sample::select(words.split(' ').collect::<Vec<_>>());
    prop_oneof![
        prop::collection::vec(word.clone(), 0..12).prop_map(|words| words.join(" ")),
        (prop::collection::vec(word, 1..4), 0..400_usize)
            .prop_map(|(words, times)| words.concat().repeat(times)),
        any::<String>(),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_text_upsets_the_parser(line in arbitrary_line()) {
        match Constraints::parse(&interface(NUMS), &[&line]) {
            Ok(constraints) => {
                let input = input("[0,-1,2147483647],0");
                prop_assert_eq!(constraints.allows(&input), constraints.validate(&input).is_ok());
            }
            Err(error) => prop_assert!(line.get(error.span).is_some()),
        }
    }
}
