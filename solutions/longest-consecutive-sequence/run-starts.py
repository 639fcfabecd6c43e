class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        best = 0
        for start in present:
            if start - 1 in present:
                continue
            end = start
            while end in present:
                end += 1
            best = max(best, end - start)
        return best
