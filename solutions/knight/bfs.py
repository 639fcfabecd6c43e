from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def minMoves(n, startRow, startCol, endRow, endCol):
    moves = [[-1] * n for _ in range(n)]
    moves[startRow][startCol] = 0
    queue = deque([(startRow, startCol)])
    while queue:
        row, col = queue.popleft()
        if row == endRow and col == endCol:
            return moves[row][col]
        for down, right in JUMPS:
            r, c = row + down, col + right
            if 0 <= r < n and 0 <= c < n and moves[r][c] < 0:
                moves[r][c] = moves[row][col] + 1
                queue.append((r, c))
    return -1
