import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] JUMPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    public int minMoves(int n, int startRow, int startCol, int endRow, int endCol) {
        boolean[][] seen = new boolean[n][n];
        seen[startRow][startCol] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol, 0});

        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int moves = state[2];
            if (state[0] == endRow && state[1] == endCol) {
                return moves;
            }
            for (int[] jump : JUMPS) {
                int row = state[0] + jump[0];
                int col = state[1] + jump[1];
                if (row >= 0 && row < n && col >= 0 && col < n && !seen[row][col]) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col, moves + 1});
                }
            }
        }
        return -1;
    }
}
