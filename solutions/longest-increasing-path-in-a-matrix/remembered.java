class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int longestIncreasingPath(int[][] matrix) {
        int[][] known = new int[matrix.length][matrix[0].length]; // 0 until a cell is solved.
        int best = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int col = 0; col < matrix[0].length; col++) {
                best = Math.max(best, longestFrom(matrix, row, col, known));
            }
        }
        return best;
    }

    private int longestFrom(int[][] matrix, int row, int col, int[][] known) {
        if (known[row][col] > 0) return known[row][col];
        int rest = 0;
        for (int[] step : STEPS) {
            int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= matrix.length || c < 0 || c >= matrix[0].length) continue;
            if (matrix[r][c] > matrix[row][col]) rest = Math.max(rest, longestFrom(matrix, r, c, known));
        }
        return known[row][col] = 1 + rest;
    }
}
