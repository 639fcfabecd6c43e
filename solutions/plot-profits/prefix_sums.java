class Solution {
    public long[] plotProfits(int[][] field, int[][] plots) {
        // before[r][c] is the sum of the first r rows and c columns. Four such sums give any rectangle.
        int rows = field.length, cols = field[0].length;
        long[][] before = new long[rows + 1][cols + 1];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                before[r + 1][c + 1] = field[r][c] + before[r][c + 1] + before[r + 1][c] - before[r][c];
            }
        }

        long[] profits = new long[plots.length];
        for (int i = 0; i < plots.length; i++) {
            int[] plot = plots[i];
            int top = Math.min(plot[0], plot[2]), bottom = Math.max(plot[0], plot[2]) + 1;
            int left = Math.min(plot[1], plot[3]), right = Math.max(plot[1], plot[3]) + 1;
            profits[i] = before[bottom][right] - before[top][right] - before[bottom][left] + before[top][left];
        }
        return profits;
    }
}
