import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] JUMPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    private static final class State {
        final int row, col, moves;
        final boolean captured;

        State(int row, int col, boolean captured, int moves) {
            this.row = row;
            this.col = col;
            this.captured = captured;
            this.moves = moves;
        }
    }

    public int minKnightMoves(int n, int startRow, int startCol, int endRow, int endCol, int bishopRow, int bishopCol) {
        // A square before the capture and the same square after it are different states.
        boolean[][][] seen = new boolean[2][n][n];
        State start = new State(startRow, startCol, startRow == bishopRow && startCol == bishopCol, 0);
        seen[start.captured ? 1 : 0][startRow][startCol] = true;
        Queue<State> queue = new ArrayDeque<>();

        for (State state = start; state != null; state = queue.poll()) {
            if (state.row == endRow && state.col == endCol) {
                return state.moves;
            }
            for (int[] jump : JUMPS) {
                int row = state.row + jump[0];
                int col = state.col + jump[1];
                if (row < 0 || row >= n || col < 0 || col >= n) {
                    continue;
                }
                boolean captured = state.captured || (row == bishopRow && col == bishopCol);
                boolean threatened = !captured && Math.abs(row - bishopRow) == Math.abs(col - bishopCol);
                boolean isTarget = row == endRow && col == endCol;
                if ((threatened && !isTarget) || seen[captured ? 1 : 0][row][col]) {
                    continue;
                }
                seen[captured ? 1 : 0][row][col] = true;
                queue.add(new State(row, col, captured, state.moves + 1));
            }
        }
        return -1;
    }
}
