class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> pacific(rows, vector<bool>(cols)), atlantic = pacific;
        for (int r = 0; r < rows; r++) {
            climb(heights, r, 0, 0, pacific);
            climb(heights, r, cols - 1, 0, atlantic);
        }
        for (int c = 0; c < cols; c++) {
            climb(heights, 0, c, 0, pacific);
            climb(heights, rows - 1, c, 0, atlantic);
        }
        vector<vector<int>> both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }

private:
    // Walks against the flow, from a cell of height `from`.
    void climb(const vector<vector<int>>& heights, int r, int c, int from, vector<vector<bool>>& seen) {
        if (r < 0 || r >= (int)heights.size() || c < 0 || c >= (int)heights[0].size()) return;
        if (seen[r][c] || heights[r][c] < from) return;
        seen[r][c] = true;
        climb(heights, r + 1, c, heights[r][c], seen);
        climb(heights, r - 1, c, heights[r][c], seen);
        climb(heights, r, c + 1, heights[r][c], seen);
        climb(heights, r, c - 1, heights[r][c], seen);
    }
};
