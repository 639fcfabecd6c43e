class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.previous = self.next = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.ring = Entry()  # The oldest entry comes after it, and the newest before it.

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self._unlink(entry)
        self._append(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self._unlink(self.entries[key])
        self.entries[key] = Entry(key, value)
        self._append(self.entries[key])
        if len(self.entries) > self.capacity:
            self._unlink(self.entries.pop(self.ring.next.key))

    def _unlink(self, entry: Entry) -> None:
        entry.previous.next = entry.next
        entry.next.previous = entry.previous

    def _append(self, entry: Entry) -> None:
        entry.previous, entry.next = self.ring.previous, self.ring
        entry.previous.next = entry
        self.ring.previous = entry
