# expect: time_limit
# Searches a list for each rule, to leave out repeats.
def firingOrder(n, rules):
    later, held_by = [[] for _ in range(n)], [0] * n
    for early, late in rules:
        if late not in later[early]:
            later[early].append(late)
            held_by[late] += 1
    order = [pot for pot in range(n) if held_by[pot] == 0]
    for pot in order:
        for late in later[pot]:
            held_by[late] -= 1
            if held_by[late] == 0:
                order.append(late)
    return order if len(order) == n else []
