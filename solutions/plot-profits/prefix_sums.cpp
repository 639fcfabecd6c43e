#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<long long> plotProfits(vector<vector<int>>& field, vector<vector<int>>& plots) {
        // before[r][c] is the sum of the first r rows and c columns. Four such sums give any rectangle.
        int rows = field.size(), cols = field[0].size();
        vector<vector<long long>> before(rows + 1, vector<long long>(cols + 1));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                before[r + 1][c + 1] = field[r][c] + before[r][c + 1] + before[r + 1][c] - before[r][c];
            }
        }

        vector<long long> profits;
        for (const auto& plot : plots) {
            int top = min(plot[0], plot[2]), bottom = max(plot[0], plot[2]) + 1;
            int left = min(plot[1], plot[3]), right = max(plot[1], plot[3]) + 1;
            profits.push_back(before[bottom][right] - before[top][right] - before[bottom][left] + before[top][left]);
        }
        return profits;
    }
};
