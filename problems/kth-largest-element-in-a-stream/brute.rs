//! Sorts all the values for each answer.

struct KthLargest {
    k: usize,
    values: Vec<i32>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        Self { k: k as usize, values: nums }
    }

    fn add(&mut self, val: i32) -> i32 {
        self.values.push(val);
        self.values.sort();
        self.values[self.values.len() - self.k]
    }
}
