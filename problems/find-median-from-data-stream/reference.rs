//! Each half of the values in a heap.

#[derive(Default)]
struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|top| top.0));
        }
    }

    fn find_median(&self) -> f64 {
        let low = *self.lower.peek().expect("a value");
        let high =
            self.upper.peek().filter(|_| self.upper.len() == self.lower.len()).map_or(low, |top| top.0);
        f64::from(low + high) / 2.0
    }
}
