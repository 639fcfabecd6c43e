class Solution {
    public int rob(int[] nums) {
        int before = 0, best = 0; // The best totals up to two houses back and one house back.
        for (int money : nums) {
            int next = Math.max(best, before + money);
            before = best;
            best = next;
        }
        return best;
    }
}
