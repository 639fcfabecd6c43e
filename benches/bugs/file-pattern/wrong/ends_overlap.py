# expect: wrong_answer
# lets the last piece of the pattern overlap earlier ones
# proof: ["aba", "ab*ba"]
class Solution:
    def fitsPattern(self, s: str, p: str) -> bool:
        def at(piece, i):
            if i < 0 or i + len(piece) > len(s):
                return False
            return all(c in ("?", s[i + j]) for j, c in enumerate(piece))

        pieces = p.split("*")
        if len(pieces) == 1:
            return len(s) == len(p) and at(p, 0)
        if not at(pieces[0], 0):
            return False
        i = len(pieces[0])
        for piece in pieces[1:-1]:
            while i <= len(s) and not at(piece, i):
                i += 1
            if i > len(s):
                return False
            i += len(piece)
        return at(pieces[-1], len(s) - len(pieces[-1]))
