class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const pair<int, int> steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int n = grid.size(), level = 0;
        vector<vector<bool>> seen(n, vector<bool>(n));
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> border;
        seen[0][0] = true;
        border.emplace(grid[0][0], 0, 0);
        while (true) {
            auto [height, row, col] = border.top();
            border.pop();
            level = max(level, height);
            if (row == n - 1 && col == n - 1) return level;
            for (auto [down, right] : steps) {
                int r = row + down, c = col + right;
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                seen[r][c] = true;
                border.emplace(grid[r][c], r, c);
            }
        }
    }
};
