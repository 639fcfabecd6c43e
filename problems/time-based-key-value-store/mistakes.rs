//! The usual mistakes, each as one departure from the same histories.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NeedsAnExactTime,
    LeavesOutTheSameTime,
    KeepsOnlyTheLatest,
    FallsBackToTheFirst,
}

struct Store {
    histories: HashMap<String, Vec<(i32, String)>>,
    slip: Slip,
}

impl Store {
    fn new(slip: Slip) -> Self {
        Self { histories: HashMap::new(), slip }
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        let history = self.histories.entry(key).or_default();
        if self.slip == Slip::KeepsOnlyTheLatest {
            history.clear();
        }
        history.push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.histories.get(&key) else { return String::new() };
        let latest = timestamp - i32::from(self.slip == Slip::LeavesOutTheSameTime);
        let count = history.partition_point(|(time, _)| *time <= latest);
        let entry = history[..count.max(usize::from(self.slip == Slip::FallsBackToTheFirst))].last();
        let entry = entry.filter(|(time, _)| self.slip != Slip::NeedsAnExactTime || *time == timestamp);
        entry.map_or_else(String::new, |(_, value)| value.clone())
    }
}

struct NeedsAnExactTime(Store);

impl NeedsAnExactTime {
    fn new() -> Self {
        Self(Store::new(Slip::NeedsAnExactTime))
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.0.set(key, value, timestamp)
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        self.0.get(key, timestamp)
    }
}

struct LeavesOutTheSameTime(Store);

impl LeavesOutTheSameTime {
    fn new() -> Self {
        Self(Store::new(Slip::LeavesOutTheSameTime))
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.0.set(key, value, timestamp)
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        self.0.get(key, timestamp)
    }
}

struct KeepsOnlyTheLatest(Store);

impl KeepsOnlyTheLatest {
    fn new() -> Self {
        Self(Store::new(Slip::KeepsOnlyTheLatest))
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.0.set(key, value, timestamp)
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        self.0.get(key, timestamp)
    }
}

struct FallsBackToTheFirst(Store);

impl FallsBackToTheFirst {
    fn new() -> Self {
        Self(Store::new(Slip::FallsBackToTheFirst))
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.0.set(key, value, timestamp)
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        self.0.get(key, timestamp)
    }
}
