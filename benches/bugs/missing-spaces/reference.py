from typing import List


class Solution:
    def canCut(self, s: str, words: List[str]) -> bool:
        known = set(words)
        ends = [True]
        for i in range(1, len(s) + 1):
            ends.append(any(ends[j] and s[j:i] in known for j in range(max(0, i - 20), i)))
        return ends[-1]
