# Search backwards from all exits: a neighbour joins if it is floor, or a walkway that points here.
def squaresWithExit(hall):
    rows, cols = len(hall), len(hall[0])
    queue = [(r, c) for r in range(rows) for c in range(cols) if hall[r][c] == "E"]
    seen = set(queue)
    for row, col in queue:
        for r, c, arrow in ((row - 1, col, "v"), (row + 1, col, "^"), (row, col - 1, ">"), (row, col + 1, "<")):
            if 0 <= r < rows and 0 <= c < cols and hall[r][c] in (".", arrow) and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    return len(seen)
