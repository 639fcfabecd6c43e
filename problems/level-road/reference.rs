//! Counts the pairs of prefixes with the same surplus over the level.

use std::collections::HashMap;

fn level_stretches(heights: Vec<i32>, level: i32) -> i64 {
    let mut seen = HashMap::from([(0, 1)]);
    let (mut surplus, mut stretches) = (0, 0);
    for height in heights {
        surplus += i64::from(height - level);
        let earlier = seen.entry(surplus).or_insert(0);
        stretches += *earlier;
        *earlier += 1;
    }
    stretches
}
