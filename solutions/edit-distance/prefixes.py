class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))  # From word1 so far to each prefix of word2.
        for i, letter in enumerate(word1, 1):
            row = [i]
            for j, other in enumerate(word2):
                row.append(above[j] if letter == other else 1 + min(above[j], above[j + 1], row[j]))
            above = row
        return above[-1]
