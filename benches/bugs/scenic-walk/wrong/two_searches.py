# expect: wrong_answer
# two searches for the farthest node, which negative scores mislead
# proof: [4, [[0, 1, 1], [0, 2, -9], [2, 3, 5]]]
from typing import List


class Solution:
    def bestWalk(self, n: int, edges: List[List[int]]) -> int:
        near = [[] for _ in range(n)]
        for u, v, w in edges:
            near[u].append((v, w))
            near[v].append((u, w))

        def farthest(start):
            order = [(0, start, -1)]
            for score, u, parent in order:
                order.extend((score + w, v, u) for v, w in near[u] if v != parent)
            return max(order)

        return farthest(farthest(0)[1])[0]
