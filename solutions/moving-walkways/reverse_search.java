import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    // Where a neighbour lies, and the walkway that leads from there to here.
    private static final int[][] NEIGHBOURS = {{-1, 0, 'v'}, {1, 0, '^'}, {0, -1, '>'}, {0, 1, '<'}};

    // One search backwards from all the exits takes the place of a search from every square.
    public int squaresWithExit(char[][] hall) {
        int rows = hall.length, cols = hall[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (hall[row][col] == 'E') {
                    queue.add(new int[] {row, col});
                }
            }
        }

        boolean[][] seen = new boolean[rows][cols];
        int count = 0;
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            count++;
            for (int[] neighbour : NEIGHBOURS) {
                int row = square[0] + neighbour[0], col = square[1] + neighbour[1], arrow = neighbour[2];
                if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) {
                    continue;
                }
                if (hall[row][col] == '.' || hall[row][col] == arrow) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return count;
    }
}
