class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        for (int r = 0; r < n; r++) {
            // One side of the diagonal, so that no swap is undone.
            for (int c = r + 1; c < n; c++) swap(matrix, r, c, c, r);
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n / 2; c++) swap(matrix, r, c, r, n - 1 - c);
        }
    }

    private void swap(int[][] matrix, int r1, int c1, int r2, int c2) {
        int kept = matrix[r1][c1];
        matrix[r1][c1] = matrix[r2][c2];
        matrix[r2][c2] = kept;
    }
}
