//! The usual mistakes.

/// The stone that is left, if any. `smash` is given the first and the second from the top of the heap.
fn play<T: Ord>(mut heap: BinaryHeap<T>, smash: fn(T, T) -> Option<T>) -> Option<T> {
    while heap.len() > 1 {
        let rest = smash(heap.pop()?, heap.pop()?);
        heap.extend(rest);
    }
    heap.pop()
}

fn sorts_once(mut stones: Vec<i32>) -> i32 {
    stones.sort();
    stones.into_iter().rev().fold(0, |rest, stone| (rest - stone).abs())
}

fn takes_the_lightest(stones: Vec<i32>) -> i32 {
    let heap = stones.into_iter().map(Reverse).collect();
    play(heap, |a: Reverse<i32>, b| (a != b).then_some(Reverse(b.0 - a.0))).map_or(0, |last| last.0)
}

fn keeps_one_of_equals(stones: Vec<i32>) -> i32 {
    play(BinaryHeap::from(stones), |a, b| Some(if a == b { a } else { a - b })).unwrap_or(0)
}

fn expects_a_survivor(stones: Vec<i32>) -> i32 {
    play(BinaryHeap::from(stones), |a, b| (a != b).then_some(a - b)).unwrap()
}
