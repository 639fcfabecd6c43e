// expect: time_limit
// searches from each cell with no memo
// proof: [[[r + c for c in range(200)] for r in range(200)]]
class Solution {
public:
    int longestClimb(vector<vector<int>>& grid) {
        int best = 0;
        for (int r = 0; r < (int)grid.size(); r++)
            for (int c = 0; c < (int)grid[0].size(); c++) best = max(best, climb(grid, r, c, -1));
        return best;
    }

    int climb(vector<vector<int>>& grid, int r, int c, int below) {
        if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size()) return 0;
        int here = grid[r][c];
        if (here <= below) return 0;
        return 1 + max({climb(grid, r - 1, c, here), climb(grid, r + 1, c, here),
                        climb(grid, r, c - 1, here), climb(grid, r, c + 1, here)});
    }
};
