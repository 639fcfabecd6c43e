class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        // The first row and column will hold the flags of the others.
        boolean clearsTop = false, clearsLeft = false;
        for (int value : matrix[0]) clearsTop |= value == 0;
        for (int[] row : matrix) clearsLeft |= row[0] == 0;
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearsTop) Arrays.fill(matrix[0], 0);
        if (clearsLeft) {
            for (int[] row : matrix) row[0] = 0;
        }
    }
}
