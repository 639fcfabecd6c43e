//! Stores each value with the minimum from there down.

struct MinStack {
    entries: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        Self { entries: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |&(_, least)| least.min(val));
        self.entries.push((val, least));
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries.last().unwrap().0
    }

    fn get_min(&self) -> i32 {
        self.entries.last().unwrap().1
    }
}
