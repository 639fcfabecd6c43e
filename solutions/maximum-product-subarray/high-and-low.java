class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0];
        int high = 1, low = 1; // The extreme products that end at the previous number.
        for (int x : nums) {
            int fromHigh = high * x, fromLow = low * x;
            high = Math.max(x, Math.max(fromHigh, fromLow));
            low = Math.min(x, Math.min(fromHigh, fromLow));
            best = Math.max(best, high);
        }
        return best;
    }
}
