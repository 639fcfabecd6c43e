# Fire a pot once no rule holds it back. Pots on or behind a cycle never become free.
def firingOrder(n, rules):
    later = [[] for _ in range(n)]
    held_by = [0] * n
    for early, late in rules:
        later[early].append(late)
        held_by[late] += 1

    order = [pot for pot in range(n) if held_by[pot] == 0]
    for pot in order:  # The list grows as the loop runs, so it serves as the queue.
        for late in later[pot]:
            held_by[late] -= 1
            if held_by[late] == 0:
                order.append(late)
    return order if len(order) == n else []
