# expect: time_limit
# Queues a port again whenever its time improves.
from collections import deque


def latestDeparture(n, ferries, deadline):
    arriving = [[] for _ in range(n)]
    for ferry in ferries:
        arriving[ferry[1]].append(ferry)
    latest, waiting = [-1] * n, [False] * n
    latest[n - 1] = deadline
    queue = deque([n - 1])
    while queue:
        port = queue.popleft()
        waiting[port] = False
        for origin, _, first, period, duration in arriving[port]:
            slack = latest[port] - duration - first
            if slack >= 0 and first + slack // period * period > latest[origin]:
                latest[origin] = first + slack // period * period
                if not waiting[origin]:
                    waiting[origin] = True
                    queue.append(origin)
    return latest[0]
