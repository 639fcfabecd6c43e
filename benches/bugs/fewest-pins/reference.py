from typing import List


class Solution:
    def fewestPins(self, strips: List[List[int]]) -> int:
        pins = 0
        last = None
        for left, right in sorted(strips, key=lambda strip: strip[1]):
            if last is None or left > last:
                pins += 1
                last = right
        return pins
