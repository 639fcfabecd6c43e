class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        row[0] = row[n - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);

        int[][] best = new int[n][n]; // From the balloons strictly between two positions.
        for (int left = n - 3; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int coins = best[left][last] + best[last][right] + row[left] * row[last] * row[right];
                    best[left][right] = Math.max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
}
