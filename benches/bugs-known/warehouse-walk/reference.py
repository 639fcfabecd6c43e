from collections import deque


class Solution:
    def fewestMoves(self, floor: list[list[int]]) -> int:
        m, n = len(floor), len(floor[0])
        moves = {} if floor[0][0] else {(0, 0): 0}
        queue = deque(moves)
        while queue:
            r, c = queue.popleft()
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < m and 0 <= x < n and not floor[y][x] and (y, x) not in moves:
                    moves[y, x] = moves[r, c] + 1
                    queue.append((y, x))
        return moves.get((m - 1, n - 1), -1)
