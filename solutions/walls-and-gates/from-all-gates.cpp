class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        queue<pair<int, int>> pending;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) pending.emplace(r, c);
            }
        }
        while (!pending.empty()) {
            auto [row, col] = pending.front();
            pending.pop();
            for (auto [r, c] : {pair{row + 1, col}, {row - 1, col}, {row, col + 1}, {row, col - 1}}) {
                if (r < 0 || r >= rows || c < 0 || c >= cols || rooms[r][c] != INT_MAX) continue;
                rooms[r][c] = rooms[row][col] + 1;
                pending.emplace(r, c);
            }
        }
    }
};
