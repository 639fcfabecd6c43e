# For each pair of prefixes keep the best cost, and the cost of marking one more letter of either
# string: that extends an open block, or pays the fee for a new one.
def cheapestPatch(before, after, fee):
    best = [0] + [fee + added for added in range(1, len(after) + 1)]
    removing = [cost + fee + 1 for cost in best]
    for removed, old in enumerate(before, 1):
        row = [fee + removed]
        adding = row[0] + fee + 1
        for j, new in enumerate(after, 1):
            remove = removing[j]
            cost = remove if remove < adding else adding
            if old == new and best[j - 1] < cost:
                cost = best[j - 1]
            row.append(cost)
            fresh = cost + fee
            removing[j] = (remove if remove < fresh else fresh) + 1
            adding = (adding if adding < fresh else fresh) + 1
        best = row
    return best[-1]
