JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def minKnightMoves(n, startRow, startCol, endRow, endCol, bishopRow, bishopCol):
    # Squares are numbered on a board with a margin of two, so that no jump needs a bounds check.
    width = n + 4
    jumps = [down * width + right for down, right in JUMPS]

    def square(row, col):
        return (row + 2) * width + col + 2

    start, end = square(startRow, startCol), square(endRow, endCol)
    bishop = square(bishopRow, bishopCol)

    # The squares still open to the knight, before the capture and after it.
    open_after = [False] * (width * width)
    for row in range(n):
        open_after[square(row, 0) : square(row, n)] = [True] * n
    open_before = open_after[:]
    for row in range(n):
        for col in (bishopCol - (row - bishopRow), bishopCol + (row - bishopRow)):
            if 0 <= col < n:
                open_before[square(row, col)] = False
    open_before[bishop] = open_before[end] = True

    def spread(squares, is_open):
        reached = []
        for here in squares:
            for jump in jumps:
                there = here + jump
                if is_open[there]:
                    is_open[there] = False
                    reached.append(there)
        return reached

    before, after, moves = [start], [], 0
    while before or after:
        if end in before or end in after:
            return moves
        if bishop in before:
            after.append(bishop)
        before, after = spread(before, open_before), spread(after, open_after)
        moves += 1
    return -1
