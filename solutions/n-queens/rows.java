class Solution {
    private boolean[] columns, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n]; // The diagonals, by row - col + n.
        rising = new boolean[2 * n]; // The diagonals, by row + col.
        List<List<String>> boards = new ArrayList<>();
        place(n, new ArrayList<>(), boards);
        return boards;
    }

    private void place(int n, List<String> rows, List<List<String>> boards) {
        int row = rows.size();
        if (row == n) {
            boards.add(new ArrayList<>(rows));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (columns[col] || falling[row - col + n] || rising[row + col]) continue;
            columns[col] = falling[row - col + n] = rising[row + col] = true;
            rows.add(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
            place(n, rows, boards);
            rows.remove(row);
            columns[col] = falling[row - col + n] = rising[row + col] = false;
        }
    }
}
