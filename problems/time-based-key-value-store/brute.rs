//! Goes through one log of all the keys.

struct TimeMap {
    log: Vec<(String, String, i32)>,
}

impl TimeMap {
    fn new() -> Self {
        Self { log: Vec::new() }
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.log.push((key, value, timestamp));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let fitting = self.log.iter().filter(|(own, _, time)| *own == key && *time <= timestamp);
        fitting.max_by_key(|(_, _, time)| time).map_or_else(String::new, |(_, value, _)| value.clone())
    }
}
