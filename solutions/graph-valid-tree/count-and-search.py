class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        # With n - 1 edges, a connected graph has none to spare for a cycle.
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        seen, stack = {0}, [0]
        while stack:
            for other in neighbours[stack.pop()]:
                if other not in seen:
                    seen.add(other)
                    stack.append(other)
        return len(seen) == n
