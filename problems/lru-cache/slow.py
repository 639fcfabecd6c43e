"""Searches all the keys for the oldest one."""


class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.values = {}
        self.used = {}
        self.clock = 0

    def get(self, key):
        if key in self.values:
            self.put(key, self.values[key])
        return self.values.get(key, -1)

    def put(self, key, value):
        self.clock += 1
        self.values[key], self.used[key] = value, self.clock
        if len(self.values) > self.capacity:
            oldest = min(self.used, key=lambda other: self.used[other])
            del self.values[oldest], self.used[oldest]
