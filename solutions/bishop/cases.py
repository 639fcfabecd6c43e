def minBishopMoves(source, target):
    rows, cols = abs(source[0] - target[0]), abs(source[1] - target[1])
    if (rows + cols) % 2 == 1:
        return -1  # A bishop never leaves its colour.
    return 1 if rows == cols else 2
