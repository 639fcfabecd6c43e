# expect: wrong_answer
# Stops counting early.
class Solution:
    def longestStreak(self, tickets):
        held, best = set(tickets), 0
        for ticket in held:
            if ticket - 1 not in held:
                length = 1
                while ticket + length in held and length < 1000:
                    length += 1
                best = max(best, length)
        return best
