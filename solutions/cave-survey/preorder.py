# In the preorder of the whole cave, each chamber is followed at once by everything below it.
def chambersReached(parent, surveys):
    n = len(parent)
    children = [[] for _ in range(n)]
    for chamber in range(1, n):
        children[parent[chamber]].append(chamber)

    order, position, stack = [], [0] * n, [0]
    while stack:
        chamber = stack.pop()
        position[chamber] = len(order)
        order.append(chamber)
        stack.extend(reversed(children[chamber]))

    size = [1] * n
    for chamber in reversed(order[1:]):
        size[parent[chamber]] += size[chamber]
    return [order[position[start] + k - 1] if k <= size[start] else -1 for start, k in surveys]
