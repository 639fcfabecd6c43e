class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        // The first row and column will hold the flags of the others.
        bool clearsTop = false, clearsLeft = false;
        for (int value : matrix[0]) clearsTop |= value == 0;
        for (const auto& row : matrix) clearsLeft |= row[0] == 0;
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = 1; c < cols; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearsTop) fill(matrix[0].begin(), matrix[0].end(), 0);
        if (clearsLeft) {
            for (auto& row : matrix) row[0] = 0;
        }
    }
};
