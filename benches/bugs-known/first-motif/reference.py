class Solution:
    def firstMotif(self, tune: str, motif: str) -> int:
        text = motif + "#" + tune
        border = [0] * len(text)
        for at in range(1, len(text)):
            size = border[at - 1]
            while size and text[at] != text[size]:
                size = border[size - 1]
            border[at] = size + (text[at] == text[size])
            if border[at] == len(motif):
                return at - 2 * len(motif)
        return -1
