class WordBag:
    def __init__(self):
        self.copies = {}
        self.starting = {}

    def add(self, word: str) -> None:
        self._count(word, 1)

    def discard(self, word: str) -> None:
        if self.copies.get(word):
            self._count(word, -1)

    def countStarting(self, prefix: str) -> int:
        return self.starting.get(prefix, 0)

    def _count(self, word: str, gain: int) -> None:
        self.copies[word] = self.copies.get(word, 0) + gain
        for end in range(1, len(word) + 1):
            prefix = word[:end]
            self.starting[prefix] = self.starting.get(prefix, 0) + gain
