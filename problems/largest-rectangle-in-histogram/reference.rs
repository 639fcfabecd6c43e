//! Keeps the rectangles that are still growing, each as its start and its height.

fn largest_rectangle_area(heights: Vec<usize>) -> usize {
    let (mut growing, mut best) = (Vec::<(usize, usize)>::new(), 0);
    for (at, bar) in heights.into_iter().chain([0]).enumerate() {
        let mut from = at;
        while let Some(&(start, height)) = growing.last().filter(|&&(_, height)| height >= bar) {
            best = best.max((at - start) * height);
            from = start;
            growing.pop();
        }
        growing.push((from, bar));
    }
    best
}
