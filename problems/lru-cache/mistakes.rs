//! The usual mistakes, each as one departure from the same cache.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    GetIsNoUse,
    UpdateIsNoUse,
    EvictsOnUpdate,
    KeepsTheOldValue,
}

struct Cache {
    capacity: usize,
    /// The value and the last use of each key.
    entries: HashMap<i32, (i32, u32)>,
    by_use: BTreeMap<u32, i32>,
    clock: u32,
    slip: Slip,
}

impl Cache {
    fn new(capacity: i32, slip: Slip) -> Self {
        Self { capacity: capacity as usize, entries: HashMap::new(), by_use: BTreeMap::new(), clock: 0, slip }
    }

    fn store(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.by_use.insert(self.clock, key);
        if let Some((_, used)) = self.entries.insert(key, (value, self.clock)) {
            self.by_use.remove(&used);
        }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        if self.slip != Slip::GetIsNoUse {
            self.store(key, value);
        }
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let old = self.entries.get(&key).copied();
        if self.entries.len() == self.capacity && (old.is_none() || self.slip == Slip::EvictsOnUpdate) {
            let (_, oldest) = self.by_use.pop_first().expect("a key");
            self.entries.remove(&oldest);
        }
        match (self.slip, old) {
            (Slip::UpdateIsNoUse, Some((_, used))) => {
                self.entries.insert(key, (value, used));
            }
            (Slip::KeepsTheOldValue, Some((kept, _))) => self.store(key, kept),
            _ => self.store(key, value),
        }
    }
}

struct GetIsNoUse(Cache);

impl GetIsNoUse {
    fn new(capacity: i32) -> Self {
        Self(Cache::new(capacity, Slip::GetIsNoUse))
    }

    fn get(&mut self, key: i32) -> i32 {
        self.0.get(key)
    }

    fn put(&mut self, key: i32, value: i32) {
        self.0.put(key, value)
    }
}

struct UpdateIsNoUse(Cache);

impl UpdateIsNoUse {
    fn new(capacity: i32) -> Self {
        Self(Cache::new(capacity, Slip::UpdateIsNoUse))
    }

    fn get(&mut self, key: i32) -> i32 {
        self.0.get(key)
    }

    fn put(&mut self, key: i32, value: i32) {
        self.0.put(key, value)
    }
}

struct EvictsOnUpdate(Cache);

impl EvictsOnUpdate {
    fn new(capacity: i32) -> Self {
        Self(Cache::new(capacity, Slip::EvictsOnUpdate))
    }

    fn get(&mut self, key: i32) -> i32 {
        self.0.get(key)
    }

    fn put(&mut self, key: i32, value: i32) {
        self.0.put(key, value)
    }
}

struct KeepsTheOldValue(Cache);

impl KeepsTheOldValue {
    fn new(capacity: i32) -> Self {
        Self(Cache::new(capacity, Slip::KeepsTheOldValue))
    }

    fn get(&mut self, key: i32) -> i32 {
        self.0.get(key)
    }

    fn put(&mut self, key: i32, value: i32) {
        self.0.put(key, value)
    }
}
