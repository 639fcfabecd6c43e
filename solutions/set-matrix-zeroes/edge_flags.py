class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = len(matrix), len(matrix[0])
        # The first row and column will hold the flags of the others.
        clears_top = 0 in matrix[0]
        clears_left = any(row[0] == 0 for row in matrix)
        for r in range(1, rows):
            for c in range(1, cols):
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        for r in range(1, rows):
            for c in range(1, cols):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if clears_top:
            for c in range(cols):
                matrix[0][c] = 0
        if clears_left:
            for row in matrix:
                row[0] = 0
