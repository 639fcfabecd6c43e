# expect: wrong_answer
# Leaves out the largest power.
class Solution:
    def isColonySize(self, n):
        return n in [3**day for day in range(19)]
