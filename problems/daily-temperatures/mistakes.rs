//! The usual mistakes, each as one departure from the same stack.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    AcceptsAnEqualDay,
    SettlesOneDay,
    ReturnsTheDay,
}

fn solve(temperatures: &[i32], slip: Slip) -> Vec<usize> {
    let (mut waits, mut waiting) = (vec![0; temperatures.len()], Vec::<usize>::new());
    for (today, &warmth) in temperatures.iter().enumerate() {
        let bound = warmth + i32::from(slip == Slip::AcceptsAnEqualDay);
        while let Some(&day) = waiting.last().filter(|&&day| temperatures[day] < bound) {
            waits[day] = if slip == Slip::ReturnsTheDay { today } else { today - day };
            waiting.pop();
            if slip == Slip::SettlesOneDay {
                break;
            }
        }
        waiting.push(today);
    }
    waits
}

fn accepts_an_equal_day(temperatures: Vec<i32>) -> Vec<usize> {
    solve(&temperatures, Slip::AcceptsAnEqualDay)
}

fn settles_one_day(temperatures: Vec<i32>) -> Vec<usize> {
    solve(&temperatures, Slip::SettlesOneDay)
}

fn returns_the_day(temperatures: Vec<i32>) -> Vec<usize> {
    solve(&temperatures, Slip::ReturnsTheDay)
}
