class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : nums) counts.merge(value, 1, Integer::sum);
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) buckets.add(new ArrayList<>());
        counts.forEach((value, count) -> buckets.get(count).add(value));

        // There is no tie for the last place, so whole buckets add up to k.
        int[] top = new int[k];
        for (int count = nums.length, taken = 0; taken < k; count--) {
            for (int value : buckets.get(count)) top[taken++] = value;
        }
        return top;
    }
}
