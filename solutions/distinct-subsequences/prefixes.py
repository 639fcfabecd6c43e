class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)  # To spell each prefix of t.
        for letter in s:
            for j in reversed(range(len(t))):  # Backward, so that the letter is used once.
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
