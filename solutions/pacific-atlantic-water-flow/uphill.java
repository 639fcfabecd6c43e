class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = new boolean[rows][cols], atlantic = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            climb(heights, r, 0, 0, pacific);
            climb(heights, r, cols - 1, 0, atlantic);
        }
        for (int c = 0; c < cols; c++) {
            climb(heights, 0, c, 0, pacific);
            climb(heights, rows - 1, c, 0, atlantic);
        }
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.add(List.of(r, c));
            }
        }
        return both;
    }

    // Walks against the flow, from a cell of height `from`.
    private void climb(int[][] heights, int r, int c, int from, boolean[][] seen) {
        if (r < 0 || r >= heights.length || c < 0 || c >= heights[0].length) return;
        if (seen[r][c] || heights[r][c] < from) return;
        seen[r][c] = true;
        climb(heights, r + 1, c, heights[r][c], seen);
        climb(heights, r - 1, c, heights[r][c], seen);
        climb(heights, r, c + 1, heights[r][c], seen);
        climb(heights, r, c - 1, heights[r][c], seen);
    }
}
