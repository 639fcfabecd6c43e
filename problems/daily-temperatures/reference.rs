//! Keeps the days that still wait for a warmer one.

fn daily_temperatures(temperatures: Vec<i32>) -> Vec<usize> {
    let (mut waits, mut waiting) = (vec![0; temperatures.len()], Vec::<usize>::new());
    for (today, &warmth) in temperatures.iter().enumerate() {
        while let Some(&day) = waiting.last().filter(|&&day| temperatures[day] < warmth) {
            waits[day] = today - day;
            waiting.pop();
        }
        waiting.push(today);
    }
    waits
}
