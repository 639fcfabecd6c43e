# expect: wrong_answer
# Its table falls back to 0 after a mismatch.
class Solution:
    def firstMotif(self, tune, motif):
        border, size = [0] * len(motif), 0
        for at in range(1, len(motif)):
            if motif[at] != motif[size]:
                size = 0
            if motif[at] == motif[size]:
                size += 1
            border[at] = size
        size = 0
        for at, note in enumerate(tune):
            while size and note != motif[size]:
                size = border[size - 1]
            if note == motif[size]:
                size += 1
            if size == len(motif):
                return at + 1 - size
        return -1
