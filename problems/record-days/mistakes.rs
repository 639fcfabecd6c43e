//! The usual mistakes, each as one departure from the same two passes.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TiesHoldTheRecord,
    TiesPassOnTheLeft,
    TiesPassOnTheRight,
    AddsTheSides,
    ProductOverflows,
}

fn reaches<'a>(visitors: impl Iterator<Item = &'a i32>, passes_ties: bool) -> Vec<i64> {
    let (mut stack, mut reaches) = (Vec::new(), Vec::new());
    for (day, &count) in (0..).zip(visitors) {
        while stack.last().is_some_and(|&(_, other)| other < count + i32::from(passes_ties)) {
            stack.pop();
        }
        reaches.push(day - stack.last().map_or(-1, |&(other, _)| other));
        stack.push((day, count));
    }
    reaches
}

fn solve(visitors: &[i32], slip: Slip) -> Vec<i64> {
    let left = reaches(visitors.iter(), matches!(slip, Slip::TiesHoldTheRecord | Slip::TiesPassOnTheLeft));
    let right =
        reaches(visitors.iter().rev(), matches!(slip, Slip::TiesHoldTheRecord | Slip::TiesPassOnTheRight));
    let spans = |(left, right): (i64, i64)| match slip {
        Slip::AddsTheSides => left + right - 1,
        Slip::ProductOverflows => i64::from((left * right) as i32),
        _ => left * right,
    };
    left.into_iter().zip(right.into_iter().rev()).map(spans).collect()
}

fn ties_hold_the_record(visitors: Vec<i32>) -> Vec<i64> {
    solve(&visitors, Slip::TiesHoldTheRecord)
}

fn ties_pass_on_the_left(visitors: Vec<i32>) -> Vec<i64> {
    solve(&visitors, Slip::TiesPassOnTheLeft)
}

fn ties_pass_on_the_right(visitors: Vec<i32>) -> Vec<i64> {
    solve(&visitors, Slip::TiesPassOnTheRight)
}

fn adds_the_sides(visitors: Vec<i32>) -> Vec<i64> {
    solve(&visitors, Slip::AddsTheSides)
}

fn product_overflows(visitors: Vec<i32>) -> Vec<i64> {
    solve(&visitors, Slip::ProductOverflows)
}
