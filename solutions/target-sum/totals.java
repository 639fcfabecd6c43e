class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        Map<Integer, Integer> ways = Map.of(0, 1); // To reach each total with the numbers so far.
        for (int num : nums) {
            Map<Integer, Integer> after = new HashMap<>();
            ways.forEach((total, count) -> {
                after.merge(total + num, count, Integer::sum);
                after.merge(total - num, count, Integer::sum);
            });
            ways = after;
        }
        return ways.getOrDefault(target, 0);
    }
}
