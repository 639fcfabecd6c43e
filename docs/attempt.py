JUMPS = [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)]


class Solution:
    def minKnightMoves(self, n, startRow, startCol, endRow, endCol, bishopRow, bishopCol):
        start, end, bishop = (startRow, startCol), (endRow, endCol), (bishopRow, bishopCol)
        queue, seen = deque([(start, start == bishop, 0)]), {start}
        while queue:
            (row, col), captured, moves = queue.popleft()
            if (row, col) == end:
                return moves
            for down, right in JUMPS:
                r, c = square = (row + down, col + right)
                free = captured or square == bishop
                safe = free or square == end or abs(r - bishopRow) != abs(c - bishopCol)
                if 0 <= r < n and 0 <= c < n and safe and square not in seen:
                    seen.add(square)
                    queue.append((square, free, moves + 1))
        return -1
