# latest[port] is the last moment at which one can be there and still get home.
# It only falls along a route taken backwards, so Dijkstra's method applies, latest first.
import heapq


def latestDeparture(n, ferries, deadline):
    arriving = [[] for _ in range(n)]
    for ferry in ferries:
        arriving[ferry[1]].append(ferry)

    latest = [-1] * n
    latest[n - 1] = deadline
    heap = [(-deadline, n - 1)]
    while heap:
        negated, port = heapq.heappop(heap)
        if -negated < latest[port]:
            continue
        for origin, _, first, period, duration in arriving[port]:
            slack = latest[port] - duration - first
            if slack < 0:
                continue
            sails = first + slack // period * period
            if sails > latest[origin]:
                latest[origin] = sails
                heapq.heappush(heap, (-sails, origin))
    return latest[0]
