from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: dict[str, int] = defaultdict(int)
        start = highest = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            # Only a higher count can give a longer window, so this is never lowered.
            highest = max(highest, counts[letter])
            if end - start + 1 - highest > k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
