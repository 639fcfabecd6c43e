#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minMoves(int n, int startRow, int startCol, int endRow, int endCol) {
        const int jumps[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
        vector<vector<int>> moves(n, vector<int>(n, -1));
        queue<pair<int, int>> waiting;
        waiting.emplace(startRow, startCol);
        moves[startRow][startCol] = 0;
        while (!waiting.empty() && moves[endRow][endCol] == -1) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [down, across] : jumps) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= n || c < 0 || c >= n || moves[r][c] != -1) continue;
                moves[r][c] = moves[row][col] + 1;
                waiting.emplace(r, c);
            }
        }
        return moves[endRow][endCol];
    }
};
