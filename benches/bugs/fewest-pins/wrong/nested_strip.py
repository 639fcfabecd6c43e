# expect: wrong_answer
# does not move the pin back for a nested strip
# proof: [[[0, 10], [1, 2], [5, 6]]]
from typing import List


class Solution:
    def fewestPins(self, strips: List[List[int]]) -> int:
        strips.sort()
        pins = 1
        last = strips[0][1]
        for left, right in strips:
            if left > last:
                pins += 1
                last = right
        return pins
