# expect: wrong_answer
# sorts the events by time alone
# proof: [[[3, 8], [1, 3]]]
from itertools import accumulate
from typing import List


class Solution:
    def fewestRooms(self, bookings: List[List[int]]) -> int:
        events = []
        for start, end in bookings:
            events.append((start, 1))
            events.append((end, -1))
        events.sort(key=lambda event: event[0])
        return max(accumulate(change for _, change in events))
