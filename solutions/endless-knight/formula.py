# A move gains at most 2 along an axis and 3 in all, and changes the square's colour.
# The least count that meets these three bounds is enough, except on two squares near the origin.
def endlessKnightMoves(x, y):
    far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
    if (far, near) == (1, 0):
        return 3
    if (far, near) == (2, 2):
        return 4
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2
