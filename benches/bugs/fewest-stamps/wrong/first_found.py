# expect: wrong_answer
# tries large stamps first and keeps the first way found
# proof: [[1, 5, 7], 10]
from functools import cache
from typing import List


class Solution:
    def fewestStamps(self, stamps: List[int], postage: int) -> int:
        stamps.sort(reverse=True)

        @cache
        def pay(rest):
            if rest == 0:
                return 0
            for value in stamps:
                if value <= rest and pay(rest - value) >= 0:
                    return pay(rest - value) + 1
            return -1

        return pay(postage)
