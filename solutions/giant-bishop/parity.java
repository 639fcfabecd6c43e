class Solution {
    // A bishop keeps to its colour, and on a square board two moves reach any square of that colour.
    public int giantBishopMoves(int n, int startRow, int startCol, int endRow, int endCol) {
        int rows = Math.abs(startRow - endRow);
        int cols = Math.abs(startCol - endCol);
        if (rows % 2 != cols % 2) {
            return -1;
        }
        if (rows != cols) {
            return 2;
        }
        return rows == 0 ? 0 : 1;
    }
}
