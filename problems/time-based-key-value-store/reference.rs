//! A sorted history for each key.

struct TimeMap {
    histories: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        Self { histories: HashMap::new() }
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.histories.entry(key).or_default().push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let history = self.histories.get(&key).map_or(&[][..], Vec::as_slice);
        let early = &history[..history.partition_point(|(time, _)| *time <= timestamp)];
        early.last().map_or_else(String::new, |(_, value)| value.clone())
    }
}
