//! The usual mistakes.

fn insert(sorted: &mut Vec<i32>, num: i32) {
    sorted.insert(sorted.partition_point(|&value| value <= num), num);
}

#[derive(Default)]
struct DividesIntegers(Vec<i32>);

impl DividesIntegers {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        insert(&mut self.0, num);
    }

    fn find_median(&self) -> f64 {
        f64::from((self.0[(self.0.len() - 1) / 2] + self.0[self.0.len() / 2]) / 2)
    }
}

#[derive(Default)]
struct TakesOneMiddle(Vec<i32>);

impl TakesOneMiddle {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        insert(&mut self.0, num);
    }

    fn find_median(&self) -> f64 {
        f64::from(self.0[self.0.len() / 2])
    }
}

#[derive(Default)]
struct BalancesOnlySizes(BinaryHeap<i32>, BinaryHeap<Reverse<i32>>);

impl BalancesOnlySizes {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        if self.0.len() == self.1.len() {
            self.0.push(num);
        } else {
            self.1.push(Reverse(num));
        }
    }

    fn find_median(&self) -> f64 {
        let low = *self.0.peek().unwrap();
        let high = if self.0.len() == self.1.len() { self.1.peek().unwrap().0 } else { low };
        f64::from(low + high) / 2.0
    }
}
