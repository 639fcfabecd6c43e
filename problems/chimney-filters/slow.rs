//! Searches all the chimneys for each filter.

fn least_soot(mut soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    for _ in 0..filters {
        let gains = soot.iter().zip(&percent).map(|(soot, &percent)| soot * f64::from(percent)).enumerate();
        let Some((at, gain)) = gains.max_by(|left, right| left.1.total_cmp(&right.1)) else { break };
        soot[at] -= gain / 100.0;
    }
    soot.iter().sum()
}
