# expect: wrong_answer
# does not record the new value of an entry
# proof: [["Ledger", "change", "change", "total"], [[[1, 2]], [0, 5], [0, 7], [0, 1]]]
from typing import List


class Ledger:
    def __init__(self, nums: List[int]):
        self.nums = nums[:]
        self.tree = [0] + nums
        for i in range(1, len(self.tree)):
            parent = i + (i & -i)
            if parent < len(self.tree):
                self.tree[parent] += self.tree[i]

    def change(self, index: int, value: int) -> None:
        gain = value - self.nums[index]
        i = index + 1
        while i < len(self.tree):
            self.tree[i] += gain
            i += i & -i

    def total(self, left: int, right: int) -> int:
        return self._prefix(right + 1) - self._prefix(left)

    def _prefix(self, i: int) -> int:
        result = 0
        while i:
            result += self.tree[i]
            i -= i & -i
        return result
