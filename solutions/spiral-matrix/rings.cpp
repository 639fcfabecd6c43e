class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
            for (int col = left; col <= right; col++) order.push_back(matrix[top][col]);
            for (int row = top + 1; row <= bottom; row++) order.push_back(matrix[row][right]);
            if (top == bottom || left == right) break; // A single line has no way back.
            for (int col = right - 1; col >= left; col--) order.push_back(matrix[bottom][col]);
            for (int row = bottom - 1; row > top; row--) order.push_back(matrix[row][left]);
        }
        return order;
    }
};
