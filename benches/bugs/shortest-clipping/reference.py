from collections import Counter


class Solution:
    def shortestClipping(self, s: str, t: str) -> int:
        need = Counter(t)
        missing = len(t)
        best = left = 0
        for right, c in enumerate(s):
            missing -= need[c] > 0
            need[c] -= 1
            while missing == 0:
                if best == 0 or right - left + 1 < best:
                    best = right - left + 1
                need[s[left]] += 1
                missing += need[s[left]] > 0
                left += 1
        return best
