# expect: time_limit
# Hangs the higher root under the lower, and never shortens a path.
def pairsInTouch(n, cables):
    parent, size = list(range(n)), [1] * n

    def root(island):
        while parent[island] != island:
            island = parent[island]
        return island

    pairs, counts = 0, []
    for a, b in cables:
        low, high = sorted((root(a), root(b)))
        if low != high:
            pairs += size[low] * size[high]
            parent[high] = low
            size[low] += size[high]
        counts.append(pairs)
    return counts
