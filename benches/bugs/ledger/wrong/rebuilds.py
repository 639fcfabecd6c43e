# expect: time_limit
# rebuilds the prefix sums after each change that a query follows
# proof: [["Ledger"] + ["change", "total"] * (10**5 // 2), [[[7] * 10**5]] + [x for i in range(10**5 // 2) for x in ([i, 9], [0, i])]]
from itertools import accumulate
from typing import List


class Ledger:
    def __init__(self, nums: List[int]):
        self.nums = nums
        self.prefix = None

    def change(self, index: int, value: int) -> None:
        self.nums[index] = value
        self.prefix = None

    def total(self, left: int, right: int) -> int:
        if self.prefix is None:
            self.prefix = [0, *accumulate(self.nums)]
        return self.prefix[right + 1] - self.prefix[left]
