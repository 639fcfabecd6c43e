//! Goes through every span, and credits the holder of its record.

fn record_spans(visitors: Vec<i32>) -> Vec<i64> {
    let mut spans = vec![0; visitors.len()];
    for first in 0..visitors.len() {
        let (mut most, mut holder) = (-1, None);
        for (day, &count) in visitors.iter().enumerate().skip(first) {
            if count >= most {
                (most, holder) = (count, (count > most).then_some(day));
            }
            if let Some(holder) = holder {
                spans[holder] += 1;
            }
        }
    }
    spans
}
