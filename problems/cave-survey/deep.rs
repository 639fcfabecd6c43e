//! A deep cave with shuffled numbers, and surveys from all heights that end near their last chamber.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let mut by_depth: Vec<usize> = (0..n).collect();
    (2..n).for_each(|index| by_depth.swap(index, 1 + below(index)));
    let mut parent = vec![-1; n];
    for index in 1..n {
        let gap = if below(8) == 0 { 2 } else { 1 };
        parent[by_depth[index]] = by_depth[index.saturating_sub(gap)] as i32;
    }
    let mut sizes = vec![1; n];
    for &chamber in by_depth[1..].iter().rev() {
        sizes[parent[chamber] as usize] += sizes[chamber];
    }
    let mut survey = || {
        let start = below(n);
        [start, (sizes[start] + 1_usize).saturating_sub(below(4)).clamp(1, n)]
    };
    format!("[{parent:?}, {:?}]", (0..n).map(|_| survey()).collect::<Vec<_>>())
}
