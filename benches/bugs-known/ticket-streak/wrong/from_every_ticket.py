# expect: time_limit
# Counts upward from every ticket, not only from the first of a streak.
class Solution:
    def longestStreak(self, tickets):
        held, best = set(tickets), 0
        for ticket in held:
            length = 1
            while ticket + length in held:
                length += 1
            best = max(best, length)
        return best
