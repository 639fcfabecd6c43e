# expect: time_limit
# backtracks without remembering dead ends
# proof: ["a" * 299 + "b", ["a", "aa", "aaa"]]
from typing import List


class Solution:
    def canCut(self, s: str, words: List[str]) -> bool:
        known = set(words)
        longest = max(map(len, words))

        def cut(i):
            if i == len(s):
                return True
            for j in range(i + 1, min(len(s), i + longest) + 1):
                if s[i:j] in known and cut(j):
                    return True
            return False

        return cut(0)
