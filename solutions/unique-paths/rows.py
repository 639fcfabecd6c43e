class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [1] * n  # To each cell of the current row.
        for _ in range(m - 1):
            for col in range(1, n):
                routes[col] += routes[col - 1]
        return routes[-1]
