# expect: wrong_answer
# A tile stays marked after the search backs out of it.
class Solution:
    def hasTrail(self, tiles, word):
        m, n = len(tiles), len(tiles[0])

        def walk(r, c, at, used):
            if at == len(word):
                return True
            if not (0 <= r < m and 0 <= c < n) or (r, c) in used or tiles[r][c] != word[at]:
                return False
            used.add((r, c))
            return any(walk(y, x, at + 1, used) for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))

        return any(walk(r, c, 0, set()) for r in range(m) for c in range(n))
