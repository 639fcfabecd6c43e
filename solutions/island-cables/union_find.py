# Joining two separate networks puts every island of one in touch with every island of the other.
def pairsInTouch(n, cables):
    parent = list(range(n))
    size = [1] * n

    def root(island):
        while parent[island] != island:
            island = parent[island]
        return island

    pairs, counts = 0, []
    for a, b in cables:
        large, small = root(a), root(b)
        if large != small:
            if size[large] < size[small]:
                large, small = small, large
            pairs += size[large] * size[small]
            parent[small] = large
            size[large] += size[small]
        counts.append(pairs)
    return counts
