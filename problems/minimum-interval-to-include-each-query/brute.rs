//! Scans all the intervals for each query.

fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    let smallest = |query: i32| {
        let holding = intervals.iter().filter(|interval| interval[0] <= query && query <= interval[1]);
        holding.map(|interval| interval[1] - interval[0] + 1).min().unwrap_or(-1)
    };
    queries.into_iter().map(smallest).collect()
}
