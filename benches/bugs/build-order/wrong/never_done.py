# expect: time_limit
# never marks a module as checked
# proof: [200, [[i, i + d] for i in range(200) for d in (1, 2) if i + d < 200]]
from typing import List


class Solution:
    def canBuild(self, n: int, rules: List[List[int]]) -> bool:
        after = [[] for _ in range(n)]
        for a, b in rules:
            after[a].append(b)
        path = set()

        def loops(a):
            if a in path:
                return True
            path.add(a)
            for b in after[a]:
                if loops(b):
                    return True
            path.remove(a)
            return False

        return not any(loops(a) for a in range(n))
