from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)
        missing = len(t)
        start = best_start = 0
        best_length = len(s) + 1
        for end, letter in enumerate(s, 1):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                if end - start < best_length:
                    best_start, best_length = start, end - start
                need[s[start]] += 1
                if need[s[start]] > 0:
                    missing += 1
                start += 1
        return s[best_start : best_start + best_length] if best_length <= len(s) else ""
