class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        best = [[0] * n for _ in range(n)]  # From the balloons strictly between two positions.
        for left in reversed(range(n)):
            for right in range(left + 2, n):
                ends, between = row[left] * row[right], slice(left + 1, right)
                choices = zip(best[left][between], row[between], best[right][between])
                # Stored both ways round, so that both sides of a split can be read along a row.
                best[left][right] = best[right][left] = max([a + ends * last + b for a, last, b in choices])
        return best[0][-1]
