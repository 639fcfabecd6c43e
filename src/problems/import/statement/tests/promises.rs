//! Statements with a promise in the prose alone, each with a solution that leans on it. They are model-labelled.

use std::collections::BTreeSet;

use super::with;
use crate::inputs::{Constraints, Domain};
use crate::model::{Interface, Value};

/// The arguments, each as its numbers or its characters' codes, with rows run together.
type Arguments<'a> = &'a [Vec<i64>];

struct Promise {
    prose: &'static str,
    example: &'static str,
    bounds: &'static str,
    /// Right on any input within the bounds.
    plain: fn(Arguments) -> i64,
    /// Right only where the promise holds.
    leaning: fn(Arguments) -> i64,
}

const ONE: &str = "1 <= nums.length <= 40\n-50 <= nums[i] <= 50";
const WITH_K: &str = "1 <= nums.length <= 40\n-50 <= nums[i] <= 50\n1 <= k <= 40";
const TWO: &str = "1 <= a.length, b.length <= 20\n-50 <= a[i], b[i] <= 50";
const TEXT: &str = "1 <= s.length <= 30\ns consists of lowercase English letters.";
const PAIRS: &str = "1 <= spans.length <= 20\nspans[i].length == 2\n0 <= spans[i][j] <= 60";
const EDGES: &str = "2 <= n <= 12\n1 <= links.length <= 20\nlinks[i].length == 2\n0 <= links[i][j] < n";

fn max(values: &[i64]) -> i64 {
    values.iter().copied().max().unwrap_or(0)
}

fn min(values: &[i64]) -> i64 {
    values.iter().copied().min().unwrap_or(0)
}

fn last(values: &[i64]) -> i64 {
    values.last().copied().unwrap_or(0)
}

fn kinds(values: &[i64]) -> i64 {
    values.iter().collect::<BTreeSet<_>>().len() as i64
}

fn count(values: &[i64], is_counted: impl Fn(i64) -> bool) -> i64 {
    values.iter().filter(|&&value| is_counted(value)).count() as i64
}

fn times(values: &[i64], wanted: i64) -> i64 {
    count(values, |value| value == wanted)
}

fn length(values: &[i64]) -> i64 {
    values.len() as i64
}

/// How many nodes the first one reaches, itself included.
fn reached(links: &[i64]) -> i64 {
    let mut seen = BTreeSet::from([0]);
    for link in links.chunks(2).cycle().take(links.len() * links.len()) {
        if link.iter().any(|node| seen.contains(node)) {
            seen.extend(link);
        }
    }
    seen.len() as i64
}

#[rustfmt::skip]
const PROMISES: &[Promise] = &[
    Promise { prose: "Given an array nums of positive integers, return the largest sum of a subarray.",
        example: "nums = [3,1,4]", bounds: ONE,
        plain: |a| a[0].iter().fold((0, i64::MIN), |(run, best), x| (x + run.max(0), best.max(x + run.max(0)))).1, leaning: |a| a[0].iter().sum() },
    Promise { prose: "You get two sorted arrays a and b. Return the least value in either.",
        example: "a = [1,4,6], b = [2,3]", bounds: TWO,
        plain: |a| min(&a[0]).min(min(&a[1])), leaning: |a| a[0][0].min(a[1][0]) },
    Promise { prose: "You are given a list nums. There is only one repeated number in it. Return how many values are repeated.",
        example: "nums = [1,3,3,2]", bounds: ONE,
        plain: |a| kinds(&a[0].iter().copied().filter(|&x| times(&a[0], x) > 1).collect::<Vec<_>>()), leaning: |_| 1 },
    Promise { prose: "A shop logs its takings in nums. The takings never go down from one day to the next. Report the best day's takings.",
        example: "nums = [2,2,5,9]", bounds: ONE, plain: |a| max(&a[0]), leaning: |a| last(&a[0]) },
    Promise { prose: "The runners' bib numbers are listed in nums. No two runners wear the same bib. How many bibs were printed?",
        example: "nums = [7,3,9]", bounds: ONE, plain: |a| kinds(&a[0]), leaning: |a| length(&a[0]) },
    Promise { prose: "Given nums, an array with an odd number of elements, return how many elements are left after pairing them off.",
        example: "nums = [5,1,8]", bounds: ONE, plain: |a| length(&a[0]) % 2, leaning: |_| 1 },
    Promise { prose: "The word s reads the same from both ends. Return the code of its last letter.",
        example: "s = \"level\"", bounds: TEXT, plain: |a| last(&a[0]), leaning: |a| a[0][0] },
    Promise { prose: "Every sock in the drawer nums has a partner of the same size, apart from one. Return the size of the lone sock.",
        example: "nums = [4,7,4]", bounds: ONE,
        plain: |a| a[0].iter().copied().find(|&x| times(&a[0], x) == 1).unwrap_or(0), leaning: |a| a[0].iter().fold(0, |all, x| all ^ x) },
    Promise { prose: "Write a function that takes an ascending list nums and returns its spread, the largest value minus the smallest.",
        example: "nums = [1,5,11]", bounds: ONE, plain: |a| max(&a[0]) - min(&a[0]), leaning: |a| last(&a[0]) - a[0][0] },
    Promise { prose: "You are given an array nums and an integer k, where k does not exceed the length of nums. Return how many items a prefix of k items has.",
        example: "nums = [4,2,6], k = 2", bounds: WITH_K, plain: |a| a[1][0].min(length(&a[0])), leaning: |a| a[1][0] },
    Promise { prose: "Return how often k occurs in nums, or 1 if that is more. The value k can always be found in nums.",
        example: "nums = [4,2,6], k = 2", bounds: WITH_K, plain: |a| times(&a[0], a[1][0]).min(1), leaning: |_| 1 },
    Promise { prose: "A row of lamps is given as nums, holding 1 for a lit lamp and 0 for a dark one. Count the lit lamps.",
        example: "nums = [1,0,1,1]", bounds: ONE, plain: |a| times(&a[0], 1), leaning: |a| a[0].iter().sum() },
    Promise { prose: "The array nums holds each of the numbers 1 to n once, in some order. Return its largest value.",
        example: "nums = [2,3,1]", bounds: ONE, plain: |a| max(&a[0]), leaning: |a| length(&a[0]) },
    Promise { prose: "One candidate received more than half of the votes in nums. Return the median vote.",
        example: "nums = [2,2,5]", bounds: ONE,
        plain: |a| a[0].iter().copied().filter(|&x| 2 * count(&a[0], |y| y <= x) > length(&a[0])).min().unwrap_or(0),
        leaning: |a| a[0].iter().copied().max_by_key(|&x| times(&a[0], x)).unwrap_or(0) },
    Promise { prose: "Two teams of equal size have the ratings a and b. Each player meets one opponent. Return the number of games.",
        example: "a = [1,4], b = [2,3]", bounds: TWO, plain: |a| length(&a[0]).min(length(&a[1])), leaning: |a| length(&a[0]) },
    Promise { prose: "You are given bookings spans, each a start and a later end. Return their total length.",
        example: "spans = [[1,4],[6,9]]", bounds: PAIRS,
        plain: |a| a[0].chunks(2).map(|s| (s[1] - s[0]).abs()).sum(), leaning: |a| a[0].chunks(2).map(|s| s[1] - s[0]).sum() },
    Promise { prose: "The meetings in spans do not overlap. Return how many different starts they have.",
        example: "spans = [[1,4],[6,9]]", bounds: PAIRS,
        plain: |a| kinds(&a[0].chunks(2).map(|s| s[0]).collect::<Vec<_>>()), leaning: |a| length(&a[0]) / 2 },
    Promise { prose: "There are n offices, joined by the cables in links. You can get from any office to any other. How many offices does office 0 reach?",
        example: "n = 3, links = [[0,1],[1,2]]", bounds: EDGES, plain: |a| reached(&a[1]), leaning: |a| a[0][0] },
    Promise { prose: "The n towns and their roads, links, form a tree. Return the number of roads.",
        example: "n = 3, links = [[0,1],[0,2]]", bounds: EDGES, plain: |a| length(&a[1]) / 2, leaning: |a| a[0][0] - 1 },
    Promise { prose: "The heights nums first rise and then fall. Return the lowest height.",
        example: "nums = [1,5,9,4]", bounds: ONE, plain: |a| min(&a[0]), leaning: |a| a[0][0].min(last(&a[0])) },
    Promise { prose: "A sorted list was cut in two and the halves were swapped, giving nums. Count the places where a value drops.",
        example: "nums = [6,8,1,3]", bounds: ONE,
        plain: |a| a[0].windows(2).filter(|w| w[0] > w[1]).count() as i64, leaning: |a| i64::from(a[0].windows(2).any(|w| w[0] > w[1])) },
    Promise { prose: "Given a string s in which no letter repeats, return the number of different letters in it.",
        example: "s = \"dusk\"", bounds: TEXT, plain: |a| kinds(&a[0]), leaning: |a| length(&a[0]) },
    Promise { prose: "All the weights in nums are even. Return the sum of their halves, each rounded down.",
        example: "nums = [2,8,4]", bounds: ONE, plain: |a| a[0].iter().map(|x| x.div_euclid(2)).sum(), leaning: |a| a[0].iter().sum::<i64>().div_euclid(2) },
    Promise { prose: "The list b is a reshuffled copy of a. Return the largest value in both together.",
        example: "a = [1,4,2], b = [2,1,4]", bounds: TWO, plain: |a| max(&a[0]).max(max(&a[1])), leaning: |a| max(&a[0]) },
    Promise { prose: "Return the sign of the product of nums. None of the factors is zero.",
        example: "nums = [3,-2,5]", bounds: ONE, plain: |a| a[0].iter().map(|x| x.signum()).product(), leaning: |a| 1 - 2 * (count(&a[0], |x| x < 0) % 2) },
    Promise { prose: "The leaderboard nums lists the scores from best to worst. Return the winning score.",
        example: "nums = [40,31,31,7]", bounds: ONE, plain: |a| max(&a[0]), leaning: |a| a[0][0] },
    Promise { prose: "A ledger nums has entries that add up to zero. Return the sum of all entries but the last.",
        example: "nums = [5,-2,-3]", bounds: ONE, plain: |a| a[0].iter().sum::<i64>() - last(&a[0]), leaning: |a| -last(&a[0]) },
    Promise { prose: "Find the largest element of the non-decreasing array nums in constant time.",
        example: "nums = [1,1,6]", bounds: ONE, plain: |a| max(&a[0]), leaning: |a| last(&a[0]) },
    Promise { prose: "You are given a string s made up of the letters a and b only. Count the letters b.",
        example: "s = \"abba\"", bounds: TEXT, plain: |a| times(&a[0], 98), leaning: |a| length(&a[0]) - times(&a[0], 97) },
    Promise { prose: "Neighbouring readings in nums differ by exactly 1. Return the total distance that the needle moved.",
        example: "nums = [3,4,3,2]", bounds: ONE, plain: |a| a[0].windows(2).map(|w| (w[0] - w[1]).abs()).sum(), leaning: |a| length(&a[0]) - 1 },
];

fn flattened(value: &Value) -> Vec<i64> {
    match value {
        Value::List(items) => items.iter().flat_map(flattened).collect(),
        Value::Str(text) => text.bytes().map(i64::from).collect(),
        other => other.as_int().into_iter().collect(),
    }
}

impl Promise {
    /// Whether the leaning solution is rejected on some input that `lines` allow.
    fn is_rejected(&self, interface: &Interface, lines: &[&str]) -> bool {
        let domain = Domain::new(&Constraints::parse(interface, lines).unwrap()).unwrap();
        let random = (0..60).filter_map(|index| domain.random(1, index));
        domain.edges(40).into_iter().chain(random).any(|input| {
            let arguments: Vec<_> = input.iter().map(flattened).collect();
            (self.plain)(&arguments) != (self.leaning)(&arguments)
        })
    }
}

#[test]
fn no_solution_that_leans_on_a_promise_is_rejected() {
    let mut rejected = Vec::new();
    for promise in PROMISES {
        let draft = with(promise.prose, promise.example, "0", promise.bounds);
        let arguments: Vec<_> = draft.examples[0].0.input.iter().map(flattened).collect();
        assert_eq!((promise.plain)(&arguments), (promise.leaning)(&arguments), "{}", promise.prose);
        assert!(
            promise.is_rejected(&draft.interface, &Vec::from_iter(promise.bounds.lines())),
            "{}",
            promise.prose
        );
        let lines: Vec<_> = draft.constraints.iter().map(String::as_str).collect();
        if draft.unread.is_empty() && promise.is_rejected(&draft.interface, &lines) {
            rejected.push(promise.prose);
        }
    }
    assert!(rejected.is_empty(), "{rejected:#?}");
}
