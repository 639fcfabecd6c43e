# expect: wrong_answer
# counts a repeated rule twice but stores it once
# proof: [2, [[0, 1], [0, 1]]]
from typing import List


class Solution:
    def canBuild(self, n: int, rules: List[List[int]]) -> bool:
        after = [set() for _ in range(n)]
        waiting = [0] * n
        for a, b in rules:
            after[a].add(b)
            waiting[b] += 1
        order = [a for a in range(n) if waiting[a] == 0]
        for a in order:
            for b in after[a]:
                waiting[b] -= 1
                if waiting[b] == 0:
                    order.append(b)
        return len(order) == n
