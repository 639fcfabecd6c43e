#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define MAX_N 150

static const int JUMPS[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

// A square before the capture and the same square after it are different states.
typedef struct {
    int row, col, moves;
    bool captured;
} State;

int minKnightMoves(int n, int startRow, int startCol, int endRow, int endCol, int bishopRow, int bishopCol) {
    State queue[2 * MAX_N * MAX_N];
    bool seen[n][n][2];
    memset(seen, 0, sizeof seen);

    int head = 0, tail = 0;
    queue[tail++] = (State){startRow, startCol, 0, startRow == bishopRow && startCol == bishopCol};
    seen[startRow][startCol][queue[0].captured] = true;
    while (head < tail) {
        State at = queue[head++];
        if (at.row == endRow && at.col == endCol) return at.moves;
        for (int i = 0; i < 8; i++) {
            int r = at.row + JUMPS[i][0], c = at.col + JUMPS[i][1];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            bool captured = at.captured || (r == bishopRow && c == bishopCol);
            bool threatened = !captured && abs(r - bishopRow) == abs(c - bishopCol);
            bool isTarget = r == endRow && c == endCol;
            if ((threatened && !isTarget) || seen[r][c][captured]) continue;
            seen[r][c][captured] = true;
            queue[tail++] = (State){r, c, at.moves + 1, captured};
        }
    }
    return -1;
}
