//! Sorts the values for each answer.

#[derive(Default)]
struct MedianFinder(Vec<i32>);

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        self.0.push(num);
    }

    fn find_median(&self) -> f64 {
        let mut values = self.0.clone();
        values.sort();
        f64::from(values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
    }
}
