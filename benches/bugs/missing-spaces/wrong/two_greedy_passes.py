# expect: wrong_answer
# tries only the longest word each time, then only the shortest
# proof: ["abcd", ["a", "ab", "abc", "cd"]]
from typing import List


class Solution:
    def canCut(self, s: str, words: List[str]) -> bool:
        def greedy(pick):
            i = 0
            while i < len(s):
                fits = [len(w) for w in words if s.startswith(w, i)]
                if not fits:
                    return False
                i += pick(fits)
            return True

        return greedy(max) or greedy(min)
