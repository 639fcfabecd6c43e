# expect: time_limit
# Its heap gives the earliest time first, so ports are settled again and again.
import heapq


def latestDeparture(n, ferries, deadline):
    arriving = [[] for _ in range(n)]
    for ferry in ferries:
        arriving[ferry[1]].append(ferry)
    latest = [-1] * n
    latest[n - 1] = deadline
    heap = [(deadline, n - 1)]
    while heap:
        time, port = heapq.heappop(heap)
        if time < latest[port]:
            continue
        for origin, _, first, period, duration in arriving[port]:
            slack = time - duration - first
            if slack >= 0 and first + slack // period * period > latest[origin]:
                latest[origin] = first + slack // period * period
                heapq.heappush(heap, (latest[origin], origin))
    return latest[0]
