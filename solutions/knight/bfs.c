#include <string.h>

#define MAX_N 150

static const int JUMPS[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

int minMoves(int n, int startRow, int startCol, int endRow, int endCol) {
    int moves[MAX_N * MAX_N], queue[MAX_N * MAX_N];
    int head = 0, tail = 0, target = endRow * n + endCol;
    memset(moves, -1, n * n * sizeof(int));
    queue[tail++] = startRow * n + startCol;
    moves[queue[0]] = 0;
    while (head < tail && moves[target] == -1) {
        int square = queue[head++];
        for (int i = 0; i < 8; i++) {
            int r = square / n + JUMPS[i][0], c = square % n + JUMPS[i][1];
            if (r < 0 || r >= n || c < 0 || c >= n || moves[r * n + c] != -1) continue;
            moves[r * n + c] = moves[square] + 1;
            queue[tail++] = r * n + c;
        }
    }
    return moves[target];
}
