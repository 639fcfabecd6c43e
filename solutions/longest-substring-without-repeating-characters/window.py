class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last: dict[str, int] = {}
        start = best = 0
        for end, char in enumerate(s):
            start = max(start, last.get(char, -1) + 1)
            last[char] = end
            best = max(best, end - start + 1)
        return best
