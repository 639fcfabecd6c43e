# before[r][c] is the sum of the first r rows and c columns. Four such sums give any rectangle.
def plotProfits(field, plots):
    before = [[0] * (len(field[0]) + 1)]
    for row in field:
        above, sums, running = before[-1], [0], 0
        for c, profit in enumerate(row):
            running += profit
            sums.append(above[c + 1] + running)
        before.append(sums)

    profits = []
    for r1, c1, r2, c2 in plots:
        top, bottom = min(r1, r2), max(r1, r2) + 1
        left, right = min(c1, c2), max(c1, c2) + 1
        profits.append(before[bottom][right] - before[top][right] - before[bottom][left] + before[top][left])
    return profits
