# expect: time_limit
# measures each subtree again for every ancestor
# proof: [5 * 10**4, [[i, i + 1, 1] for i in range(5 * 10**4 - 1)]]
from typing import List


class Solution:
    def bestWalk(self, n: int, edges: List[List[int]]) -> int:
        near = [[] for _ in range(n)]
        for u, v, w in edges:
            near[u].append((v, w))
            near[v].append((u, w))

        def down(u, parent):
            best = 0
            for v, w in near[u]:
                if v != parent:
                    best = max(best, w + down(v, u))
            return best

        best = 0
        stack = [(0, -1)]
        while stack:
            u, parent = stack.pop()
            arms = [0, 0]
            for v, w in near[u]:
                if v != parent:
                    arms.append(w + down(v, u))
                    stack.append((v, u))
            best = max(best, sum(sorted(arms)[-2:]))
        return best
