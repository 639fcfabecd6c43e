class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        free_from, removed = float("-inf"), 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
