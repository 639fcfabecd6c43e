# A bishop keeps to its colour, and on a square board two moves reach any square of that colour.
def giantBishopMoves(n, startRow, startCol, endRow, endCol):
    rows, cols = abs(startRow - endRow), abs(startCol - endCol)
    if (rows + cols) % 2 == 1:
        return -1
    if rows != cols:
        return 2
    return 0 if rows == 0 else 1
