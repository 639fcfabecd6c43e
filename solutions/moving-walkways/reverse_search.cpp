#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // One search backwards from all the exits takes the place of a search from every square.
    int squaresWithExit(vector<vector<char>>& hall) {
        int rows = hall.size(), cols = hall[0].size();
        vector<pair<int, int>> reached;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (hall[row][col] == 'E') reached.emplace_back(row, col);
            }
        }

        vector<vector<bool>> seen(rows, vector<bool>(cols));
        auto visit = [&](int row, int col, char arrow) {
            if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) return;
            if (hall[row][col] != '.' && hall[row][col] != arrow) return;
            seen[row][col] = true;
            reached.emplace_back(row, col);
        };
        for (size_t i = 0; i < reached.size(); i++) {
            auto [row, col] = reached[i];
            visit(row - 1, col, 'v');
            visit(row + 1, col, '^');
            visit(row, col - 1, '>');
            visit(row, col + 1, '<');
        }
        return reached.size();
    }
};
