//! Looks for the tallest bar on both sides of each bar.

fn trap(height: Vec<i32>) -> i32 {
    let tallest = |bars: &[i32]| *bars.iter().max().unwrap();
    (0..height.len()).map(|at| tallest(&height[..=at]).min(tallest(&height[at..])) - height[at]).sum()
}
