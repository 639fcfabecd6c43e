class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        for (int r = 0; r < n; r++) {
            // One side of the diagonal, so that no swap is undone.
            for (int c = r + 1; c < n; c++) swap(matrix[r][c], matrix[c][r]);
        }
        for (auto& row : matrix) reverse(row.begin(), row.end());
    }
};
