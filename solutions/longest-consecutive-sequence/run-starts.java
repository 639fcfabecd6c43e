class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int value : nums) present.add(value);
        int best = 0;
        for (int start : present) {
            if (present.contains(start - 1)) continue;
            int end = start;
            while (present.contains(end)) end++;
            best = Math.max(best, end - start);
        }
        return best;
    }
}
