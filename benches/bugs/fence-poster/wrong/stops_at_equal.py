# expect: wrong_answer
# an equal board ends the rectangle on both sides
# proof: [[2, 5, 5, 1]]
from typing import List


class Solution:
    def largestPoster(self, heights: List[int]) -> int:
        n = len(heights)

        def limits(order, outside):
            result = [outside] * n
            stack = []
            for i in order:
                while stack and heights[stack[-1]] > heights[i]:
                    stack.pop()
                if stack:
                    result[i] = stack[-1]
                stack.append(i)
            return result

        left = limits(range(n), -1)
        right = limits(range(n - 1, -1, -1), n)
        return max(h * (right[i] - left[i] - 1) for i, h in enumerate(heights))
