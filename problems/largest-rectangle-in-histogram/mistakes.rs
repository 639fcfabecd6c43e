//! The usual mistakes.

fn solve(bars: impl Iterator<Item = usize>, extends_left: bool) -> usize {
    let (mut growing, mut best) = (Vec::<(usize, usize)>::new(), 0);
    for (at, bar) in bars.enumerate() {
        let mut from = at;
        while let Some(&(start, height)) = growing.last().filter(|&&(_, height)| height > bar) {
            best = best.max((at - start) * height);
            from = start;
            growing.pop();
        }
        growing.push((if extends_left { from } else { at }, bar));
    }
    best
}

fn leaves_bars_on_the_stack(heights: Vec<usize>) -> usize {
    solve(heights.into_iter(), true)
}

fn extends_only_rightwards(heights: Vec<usize>) -> usize {
    solve(heights.into_iter().chain([0]), false)
}

fn moves_two_pointers(heights: Vec<usize>) -> usize {
    let (mut left, mut end, mut best) = (0, heights.len(), 0);
    while left < end {
        best = best.max((end - left) * heights[left].min(heights[end - 1]));
        if heights[left] < heights[end - 1] {
            left += 1;
        } else {
            end -= 1;
        }
    }
    best
}
