class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length, level = 0;
        boolean[][] seen = new boolean[n][n];
        PriorityQueue<int[]> border = new PriorityQueue<>(Comparator.comparingInt(cell -> grid[cell[0]][cell[1]]));
        seen[0][0] = true;
        border.add(new int[] {0, 0});
        while (true) {
            int[] cell = border.poll();
            level = Math.max(level, grid[cell[0]][cell[1]]);
            if (cell[0] == n - 1 && cell[1] == n - 1) return level;
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                seen[r][c] = true;
                border.add(new int[] {r, c});
            }
        }
    }
}
