//! Scans every window for the position of its maximum.

fn max_sliding_window(nums: Vec<i32>, k: usize) -> Vec<i32> {
    let place = |window: &[i32]| (0..k).fold(0, |best, at| if window[at] > window[best] { at } else { best });
    nums.windows(k).map(|window| window[place(window)]).collect()
}
