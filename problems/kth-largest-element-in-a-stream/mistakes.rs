//! The usual mistakes.

struct TrimsOnce(usize, BinaryHeap<Reverse<i32>>);

impl TrimsOnce {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        Self(k as usize, nums.into_iter().map(Reverse).collect())
    }

    fn add(&mut self, val: i32) -> i32 {
        self.1.push(Reverse(val));
        if self.1.len() > self.0 {
            self.1.pop();
        }
        self.1.peek().unwrap().0
    }
}

struct AssumesFull(BinaryHeap<Reverse<i32>>);

impl AssumesFull {
    fn new(k: i32, mut nums: Vec<i32>) -> Self {
        nums.sort();
        Self(nums.into_iter().rev().take(k as usize).map(Reverse).collect())
    }

    fn add(&mut self, val: i32) -> i32 {
        self.0.push(Reverse(val));
        if self.0.len() > 1 {
            self.0.pop();
        }
        self.0.peek().unwrap().0
    }
}

struct SkipsRepeats(usize, BTreeSet<i32>);

impl SkipsRepeats {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        Self(k as usize, nums.into_iter().collect())
    }

    fn add(&mut self, val: i32) -> i32 {
        self.1.insert(val);
        while self.1.len() > self.0 {
            self.1.pop_first();
        }
        *self.1.first().unwrap()
    }
}
