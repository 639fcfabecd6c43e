class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0, minutes = 0;
        queue<pair<int, int>> front;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) front.emplace(r, c);
            }
        }
        for (; fresh > 0 && !front.empty(); minutes++) {
            for (int left = front.size(); left > 0; left--) {
                auto [row, col] = front.front();
                front.pop();
                for (auto [r, c] : {pair{row + 1, col}, {row - 1, col}, {row, col + 1}, {row, col - 1}}) {
                    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    front.emplace(r, c);
                }
            }
        }
        return fresh > 0 ? -1 : minutes;
    }
};
