//! Tries every number of filters on each chimney in turn, with no greedy choice.

fn least_soot(soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    let mut least = vec![0.0; filters as usize + 1];
    for (soot, percent) in soot.into_iter().zip(percent) {
        let left = |fitted: usize| soot * (f64::from(100 - percent) / 100.0).powi(fitted as i32);
        let best =
            |used: usize| (0..=used).map(|here| least[used - here] + left(here)).fold(f64::MAX, f64::min);
        least = (0..least.len()).map(best).collect();
    }
    least[filters as usize]
}
