//! Finds how far each day reaches to the left and to the right, with a stack for each direction.

/// For each day, the distance back to the nearest that is at least as busy, or to just before the first.
fn reaches(visitors: impl Iterator<Item = i32>) -> Vec<i64> {
    let mut stack = vec![(-1, i32::MAX)];
    (0..)
        .zip(visitors)
        .map(|(day, count)| {
            while stack[stack.len() - 1].1 < count {
                stack.pop();
            }
            let reach = day - stack[stack.len() - 1].0;
            stack.push((day, count));
            reach
        })
        .collect()
}

fn record_spans(visitors: Vec<i32>) -> Vec<i64> {
    let (left, right) = (reaches(visitors.iter().copied()), reaches(visitors.iter().copied().rev()));
    left.iter().zip(right.iter().rev()).map(|(left, right)| left * right).collect()
}
