class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways = 0, 1  # The counts for the last two prefixes.
        for i, digit in enumerate(s):
            alone = ways if digit != "0" else 0
            paired = before if i > 0 and 10 <= int(s[i - 1 : i + 1]) <= 26 else 0
            before, ways = ways, alone + paired
        return ways
