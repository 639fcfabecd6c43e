import heapq


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for value in nums:
            self.add(value)

    def add(self, val: int) -> int:
        heapq.heappush(self.largest, val)
        if len(self.largest) > self.k:
            heapq.heappop(self.largest)
        return self.largest[0]
