//! The usual mistakes.

struct KeepsOneMinimum {
    values: Vec<i32>,
    least: i32,
}

impl KeepsOneMinimum {
    fn new() -> Self {
        Self { values: Vec::new(), least: i32::MAX }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        self.least = self.least.min(val);
    }

    fn pop(&mut self) {
        self.values.pop();
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        self.least
    }
}

struct SkipsEqualMinima {
    values: Vec<i32>,
    minima: Vec<i32>,
}

impl SkipsEqualMinima {
    fn new() -> Self {
        Self { values: Vec::new(), minima: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        if val < self.get_min() {
            self.minima.push(val);
        }
    }

    fn pop(&mut self) {
        if self.values.pop() == Some(self.get_min()) {
            self.minima.pop();
        }
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        *self.minima.last().unwrap_or(&i32::MAX)
    }
}

struct ComparesWithTheTop {
    entries: Vec<(i32, i32)>,
}

impl ComparesWithTheTop {
    fn new() -> Self {
        Self { entries: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |&(top, _)| top.min(val));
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
