class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        meetings = sorted(intervals)
        return all(earlier[1] <= later[0] for earlier, later in zip(meetings, meetings[1:]))
