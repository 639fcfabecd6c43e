from heapq import heappop, heappush
from typing import List


class Solution:
    def fewestRooms(self, bookings: List[List[int]]) -> int:
        ends = []
        for start, end in sorted(bookings):
            if ends and ends[0] <= start:
                heappop(ends)
            heappush(ends, end)
        return len(ends)
