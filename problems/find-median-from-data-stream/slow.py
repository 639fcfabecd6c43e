"""Pops half of a copy of one heap for each median."""

import heapq


class MedianFinder:
    def __init__(self):
        self.heap = []

    def addNum(self, num):
        heapq.heappush(self.heap, num)

    def findMedian(self):
        rest, count = self.heap[:], len(self.heap)
        lower = [heapq.heappop(rest) for _ in range(count // 2 + 1)]
        return (lower[(count - 1) // 2] + lower[count // 2]) / 2
