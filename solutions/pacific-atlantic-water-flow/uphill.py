class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        # The cells that drain into the ocean beside this row and this column.
        def climb(shore_row: int, shore_col: int) -> set[tuple[int, int]]:
            seen = {(shore_row, c) for c in range(cols)} | {(r, shore_col) for r in range(rows)}
            stack = list(seen)
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and heights[nr][nc] >= heights[r][c]:
                        if (nr, nc) not in seen:
                            seen.add((nr, nc))
                            stack.append((nr, nc))
            return seen

        return [[r, c] for r, c in climb(0, 0) & climb(rows - 1, cols - 1)]
