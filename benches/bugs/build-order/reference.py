from typing import List


class Solution:
    def canBuild(self, n: int, rules: List[List[int]]) -> bool:
        after = [[] for _ in range(n)]
        waiting = [0] * n
        for a, b in rules:
            after[a].append(b)
            waiting[b] += 1
        order = [a for a in range(n) if waiting[a] == 0]
        for a in order:
            for b in after[a]:
                waiting[b] -= 1
                if waiting[b] == 0:
                    order.append(b)
        return len(order) == n
