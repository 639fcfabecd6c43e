#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minKnightMoves(int n, int startRow, int startCol, int endRow, int endCol, int bishopRow, int bishopCol) {
        const int jumps[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
        // A square before the capture and the same square after it are different states.
        vector<int> moves(2 * n * n, -1);
        auto at = [&](int row, int col, bool captured) -> int& { return moves[(captured * n + row) * n + col]; };

        queue<tuple<int, int, bool>> waiting;
        bool startsOnBishop = startRow == bishopRow && startCol == bishopCol;
        waiting.emplace(startRow, startCol, startsOnBishop);
        at(startRow, startCol, startsOnBishop) = 0;
        while (!waiting.empty()) {
            auto [row, col, captured] = waiting.front();
            waiting.pop();
            if (row == endRow && col == endCol) return at(row, col, captured);
            for (auto [down, across] : jumps) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                bool gone = captured || (r == bishopRow && c == bishopCol);
                bool threatened = !gone && abs(r - bishopRow) == abs(c - bishopCol);
                bool isTarget = r == endRow && c == endCol;
                if ((threatened && !isTarget) || at(r, c, gone) != -1) continue;
                at(r, c, gone) = at(row, col, captured) + 1;
                waiting.emplace(r, c, gone);
            }
        }
        return -1;
    }
};
