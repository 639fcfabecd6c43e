# expect: wrong_answer
# Never moves up or left.
class Solution:
    def fewestMoves(self, floor):
        m, n = len(floor), len(floor[0])
        reached = [[False] * n for _ in range(m)]
        for r in range(m):
            for c in range(n):
                comes = r == c == 0 or (r > 0 and reached[r - 1][c]) or (c > 0 and reached[r][c - 1])
                reached[r][c] = comes and floor[r][c] == 0
        return m + n - 2 if reached[-1][-1] else -1
