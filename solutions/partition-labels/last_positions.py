class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: at for at, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for at, letter in enumerate(s):
            end = max(end, last[letter])
            if at == end:  # No letter so far occurs again.
                lengths.append(end - start + 1)
                start = end + 1
        return lengths
