# expect: time_limit
# looks through all rooms for a free one
# proof: [[[i, 10**6 - i] for i in range(10**5)]]
from typing import List


class Solution:
    def fewestRooms(self, bookings: List[List[int]]) -> int:
        rooms = []
        for start, end in sorted(bookings):
            for i, free in enumerate(rooms):
                if free <= start:
                    rooms[i] = end
                    break
            else:
                rooms.append(end)
        return len(rooms)
