class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        best = 0
        # The extra bar of height 0 empties the stack.
        for i, bar in enumerate(heights + [0]):
            while rising and heights[rising[-1]] >= bar:
                height = heights[rising.pop()]
                start = rising[-1] + 1 if rising else 0
                best = max(best, height * (i - start))
            rising.append(i)
        return best
