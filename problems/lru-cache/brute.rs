//! One vector of the entries, with the most recently used first.

struct LRUCache {
    capacity: usize,
    entries: Vec<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: Vec::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(index) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
        self.entries[..=index].rotate_right(1);
        self.entries[0].1
    }

    fn put(&mut self, key: i32, value: i32) {
        self.entries.retain(|entry| entry.0 != key);
        self.entries.insert(0, (key, value));
        self.entries.truncate(self.capacity);
    }
}
