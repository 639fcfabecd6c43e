import heapq


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for u, v, delay in times:
            links[u].append((v, delay))

        settled = set()
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            if node in settled:
                continue
            settled.add(node)
            if len(settled) == n:
                return time
            for neighbour, delay in links[node]:
                if neighbour not in settled:
                    heapq.heappush(heap, (time + delay, neighbour))
        return -1
