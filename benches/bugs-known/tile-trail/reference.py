from collections import Counter


class Solution:
    def hasTrail(self, tiles: list[list[str]], word: str) -> bool:
        m, n = len(tiles), len(tiles[0])
        stock = Counter(tile for row in tiles for tile in row)
        if Counter(word) - stock:
            return False
        if stock[word[0]] > stock[word[-1]]:
            word = word[::-1]

        def walk(r: int, c: int, at: int) -> bool:
            if not (0 <= r < m and 0 <= c < n) or tiles[r][c] != word[at]:
                return False
            tiles[r][c] = ""
            steps = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            found = at + 1 == len(word) or any(walk(y, x, at + 1) for y, x in steps)
            tiles[r][c] = word[at]
            return found

        return any(walk(r, c, 0) for r in range(m) for c in range(n))
