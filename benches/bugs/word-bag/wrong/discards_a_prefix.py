# expect: wrong_answer
# discards a word that is only the prefix of another
# proof: [["WordBag", "add", "discard", "countStarting"], [[], ["plum"], ["plu"], ["p"]]]
from collections import Counter


class WordBag:
    def __init__(self):
        self.starting = Counter()

    def add(self, word: str) -> None:
        for end in range(1, len(word) + 1):
            self.starting[word[:end]] += 1

    def discard(self, word: str) -> None:
        if self.countStarting(word) > 0:
            for end in range(1, len(word) + 1):
                self.starting[word[:end]] -= 1

    def countStarting(self, prefix: str) -> int:
        return self.starting[prefix]
