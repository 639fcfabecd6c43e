import heapq


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        waiting = sorted(intervals, key=lambda interval: interval[0], reverse=True)
        begun: list[tuple[int, int]] = []  # A heap of sizes and right ends.
        answers = {}
        for query in sorted(set(queries)):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heapq.heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heapq.heappop(begun)
            answers[query] = begun[0][0] if begun else -1
        return [answers[query] for query in queries]
