class Solution {
    public int maxSubArray(int[] nums) {
        int best = nums[0], ending = 0;
        for (int value : nums) {
            ending = Math.max(ending, 0) + value; // A negative start only harms.
            best = Math.max(best, ending);
        }
        return best;
    }
}
