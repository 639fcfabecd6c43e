# expect: time_limit
# expands around each run of equal letters
# proof: ["ab" * (10**5 // 2)]
class Solution:
    def longestMirror(self, s: str) -> int:
        n = len(s)
        best = i = 0
        while i < n:
            left = right = i
            while right + 1 < n and s[right + 1] == s[i]:
                right += 1
            i = right + 1
            while left > 0 and right + 1 < n and s[left - 1] == s[right + 1]:
                left -= 1
                right += 1
            best = max(best, right - left + 1)
        return best
