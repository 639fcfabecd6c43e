# expect: time_limit
# Tries each start, letter by letter.
class Solution:
    def firstMotif(self, tune, motif):
        for start in range(len(tune) - len(motif) + 1):
            size = 0
            while size < len(motif) and tune[start + size] == motif[size]:
                size += 1
            if size == len(motif):
                return start
        return -1
