//! Lets each interval, smallest first, answer the open queries that it holds.

fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    intervals.sort_by_cached_key(|interval| interval[1] - interval[0]);
    let mut open: BTreeSet<_> = queries.iter().copied().zip(0_usize..).collect();
    let mut answers = vec![-1; queries.len()];
    for interval in intervals {
        while let Some(&(query, at)) = open.range((interval[0], 0)..(interval[1] + 1, 0)).next() {
            answers[at] = interval[1] - interval[0] + 1;
            open.remove(&(query, at));
        }
    }
    answers
}
