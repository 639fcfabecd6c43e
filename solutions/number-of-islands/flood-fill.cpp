class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), islands = 0;
        vector<pair<int, int>> pending;
        auto sink = [&](int r, int c) {
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '1') return;
            grid[r][c] = '0';
            pending.emplace_back(r, c);
        };
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != '1') continue;
                islands++;
                sink(row, col);
                while (!pending.empty()) {
                    auto [r, c] = pending.back();
                    pending.pop_back();
                    sink(r + 1, c);
                    sink(r - 1, c);
                    sink(r, c + 1);
                    sink(r, c - 1);
                }
            }
        }
        return islands;
    }
};
