class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        // The diagonals are numbered by row - col + n, and by row + col.
        vector<bool> columns(n), falling(2 * n), rising(2 * n);
        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(board);
                return;
            }
            for (int col = 0; col < n; col++) {
                if (columns[col] || falling[row - col + n] || rising[row + col]) continue;
                columns[col] = falling[row - col + n] = rising[row + col] = true;
                board[row][col] = 'Q';
                place(row + 1);
                board[row][col] = '.';
                columns[col] = falling[row - col + n] = rising[row + col] = false;
            }
        };
        place(0);
        return boards;
    }
};
