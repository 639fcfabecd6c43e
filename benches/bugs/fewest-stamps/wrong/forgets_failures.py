# expect: time_limit
# the memo uses -1 both for unknown and for impossible
# proof: [[2, 4, 6], 9999]
from typing import List


class Solution:
    def fewestStamps(self, stamps: List[int], postage: int) -> int:
        memo = [-1] * (postage + 1)
        memo[0] = 0

        def pay(rest):
            if memo[rest] != -1:
                return memo[rest]
            for value in stamps:
                if value <= rest:
                    count = pay(rest - value)
                    if count >= 0 and (memo[rest] == -1 or count + 1 < memo[rest]):
                        memo[rest] = count + 1
            return memo[rest]

        return pay(postage)
