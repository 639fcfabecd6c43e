"""Compares the pattern with every word."""


class WordDictionary:
    def __init__(self):
        self.words = []

    def addWord(self, word):
        self.words.append(word)

    def search(self, word):
        return any(
            len(stored) == len(word) and all(wanted in (".", letter) for wanted, letter in zip(word, stored))
            for stored in self.words
        )
