from math import inf
from typing import List


class Solution:
    def fewestStamps(self, stamps: List[int], postage: int) -> int:
        fewest = [0] + [inf] * postage
        for value in stamps:
            for total in range(value, postage + 1):
                fewest[total] = min(fewest[total], fewest[total - value] + 1)
        return -1 if fewest[postage] == inf else fewest[postage]
