//! Searches the whole stack for its minimum.

struct MinStack {
    values: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        Self { values: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
    }

    fn pop(&mut self) {
        self.values.pop();
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        *self.values.iter().min().unwrap()
    }
}
