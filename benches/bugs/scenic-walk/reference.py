from typing import List


class Solution:
    def bestWalk(self, n: int, edges: List[List[int]]) -> int:
        near = [[] for _ in range(n)]
        for u, v, w in edges:
            near[u].append((v, w))
            near[v].append((u, w))
        order = [(0, -1, 0)]
        for u, parent, _ in order:
            order.extend((v, u, w) for v, w in near[u] if v != parent)
        down = [0] * n
        best = 0
        for u, parent, w in reversed(order[1:]):
            best = max(best, down[parent] + down[u] + w)
            down[parent] = max(down[parent], down[u] + w)
        return best
