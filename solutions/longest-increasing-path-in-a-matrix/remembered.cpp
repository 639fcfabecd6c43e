class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        vector<vector<int>> known(m, vector<int>(n)); // 0 until a cell is solved.
        const pair<int, int> steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        function<int(int, int)> longestFrom = [&](int row, int col) {
            if (known[row][col]) return known[row][col];
            int rest = 0;
            for (auto [down, right] : steps) {
                int r = row + down, c = col + right;
                if (r < 0 || r >= m || c < 0 || c >= n) continue;
                if (matrix[r][c] > matrix[row][col]) rest = max(rest, longestFrom(r, c));
            }
            return known[row][col] = 1 + rest;
        };

        int best = 0;
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) best = max(best, longestFrom(row, col));
        }
        return best;
    }
};
