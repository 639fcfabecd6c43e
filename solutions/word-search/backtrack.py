from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        supply = Counter(letter for row in board for letter in row)
        if Counter(word) - supply:
            return False
        # The rarer end has fewer places to start from.
        if supply[word[-1]] < supply[word[0]]:
            word = word[::-1]

        def spells(r: int, c: int, i: int) -> bool:
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[r][c] = "#"
            found = (
                spells(r + 1, c, i + 1)
                or spells(r - 1, c, i + 1)
                or spells(r, c + 1, i + 1)
                or spells(r, c - 1, i + 1)
            )
            board[r][c] = word[i]
            return found

        return any(spells(r, c, 0) for r in range(rows) for c in range(cols))
