class Solution:
    def longestStreak(self, tickets: list[int]) -> int:
        best = streak = 0
        last = None
        for ticket in sorted(set(tickets)):
            streak = streak + 1 if ticket - 1 == last else 1
            best, last = max(best, streak), ticket
        return best
