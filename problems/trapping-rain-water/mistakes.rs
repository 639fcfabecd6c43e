//! The usual mistakes.

/// The tallest of the bars before each one.
fn tallest_before<'a>(bars: impl Iterator<Item = &'a i32>) -> Vec<i32> {
    bars.scan(0, |tallest, &bar| Some(mem::replace(tallest, bar.max(*tallest)))).collect()
}

fn looks_only_at_neighbours(height: Vec<i32>) -> i32 {
    height.windows(3).map(|bars| (bars[0].min(bars[2]) - bars[1]).max(0)).sum()
}

fn ignores_the_right_side(height: Vec<i32>) -> i32 {
    tallest_before(height.iter()).iter().zip(&height).map(|(level, bar)| (level - bar).max(0)).sum()
}

fn loses_the_last_pools(height: Vec<i32>) -> i32 {
    let (mut wall, mut pool, mut water) = (0, 0, 0);
    for bar in height {
        if bar >= wall {
            water += pool;
            (wall, pool) = (bar, 0);
        } else {
            pool += wall - bar;
        }
    }
    water
}

fn subtracts_at_peaks(height: Vec<i32>) -> i32 {
    let (left, right) = (tallest_before(height.iter()), tallest_before(height.iter().rev()));
    let last = height.len() - 1;
    (1..last).map(|at| left[at].min(right[last - at]) - height[at]).sum()
}

fn fills_level_by_level(height: Vec<i32>) -> usize {
    let mut water = 0;
    for level in 1..=*height.iter().max().unwrap() {
        let mut wall = None;
        for at in (0..height.len()).filter(|&at| height[at] >= level) {
            water += wall.map_or(0, |wall| at - wall - 1);
            wall = Some(at);
        }
    }
    water
}
