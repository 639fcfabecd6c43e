# expect: wrong_answer
# lets water leave only in straight lines
# proof: [[[9, 9, 9, 9], [9, 1, 1, 9], [9, 9, 1, 1], [9, 9, 9, 9]]]
from itertools import accumulate
from typing import List


class Solution:
    def puddleVolume(self, grid: List[List[int]]) -> int:
        def levels(line):
            ahead = accumulate(line, max)
            back = list(accumulate(reversed(line), max))[::-1]
            return list(map(min, ahead, back))

        rows = [levels(row) for row in grid]
        columns = [levels(column) for column in zip(*grid)]
        return sum(
            min(rows[r][c], columns[c][r]) - height
            for r, row in enumerate(grid)
            for c, height in enumerate(row)
        )
