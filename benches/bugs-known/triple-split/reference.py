class Solution:
    def isColonySize(self, n: int) -> bool:
        cells = 1
        while cells < n:
            cells *= 3
        return cells == n
