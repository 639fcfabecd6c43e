//! Stamps each use with a time, and keeps the keys sorted by it.

#[derive(Default)]
struct LRUCache {
    capacity: usize,
    /// The value and the last use of each key.
    entries: HashMap<i32, (i32, u32)>,
    by_use: BTreeMap<u32, i32>,
    clock: u32,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, ..Self::default() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.by_use.insert(self.clock, key);
        if let Some((_, used)) = self.entries.insert(key, (value, self.clock)) {
            self.by_use.remove(&used);
        }
        if self.entries.len() > self.capacity {
            let (_, oldest) = self.by_use.pop_first().expect("a key");
            self.entries.remove(&oldest);
        }
    }
}
