//! The usual mistakes.

#[derive(PartialEq)]
enum Flaw {
    Nothing,
    ExcludesTheRightEnd,
    DropsOnlyOne,
    OrdersByRightEnd,
}

fn sweep(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>, flaw: Flaw) -> Vec<i32> {
    intervals.sort();
    let mut waiting = intervals.iter().peekable();
    let (mut heap, mut answers) = (BinaryHeap::new(), vec![-1; queries.len()]);
    for (query, at) in BTreeSet::from_iter(queries.into_iter().zip(0_usize..)) {
        while let Some(next) = waiting.next_if(|next| next[0] <= query) {
            let size = next[1] - next[0] + 1;
            heap.push((
                Reverse(if flaw == Flaw::OrdersByRightEnd { next[1] } else { size }),
                Reverse(next[1]),
                size,
            ));
        }
        let least_end = query + (flaw == Flaw::ExcludesTheRightEnd) as i32;
        while heap.peek().is_some_and(|&(_, Reverse(right), _)| right < least_end) {
            heap.pop();
            if flaw == Flaw::DropsOnlyOne {
                break;
            }
        }
        answers[at] = heap.peek().map_or(-1, |top| top.2);
    }
    answers
}

fn answers_in_sorted_order(intervals: Vec<Vec<i32>>, mut queries: Vec<i32>) -> Vec<i32> {
    queries.sort();
    sweep(intervals, queries, Flaw::Nothing)
}

fn size_is_one_short(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, queries, Flaw::Nothing).into_iter().map(|size| max(size - 1, -1)).collect()
}

fn excludes_the_right_end(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, queries, Flaw::ExcludesTheRightEnd)
}

fn drops_only_one(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, queries, Flaw::DropsOnlyOne)
}

fn orders_by_right_end(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, queries, Flaw::OrdersByRightEnd)
}
