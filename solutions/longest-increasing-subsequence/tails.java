class Solution {
    public int lengthOfLIS(int[] nums) {
        // tails[i] is the least last value of a subsequence of length i + 1.
        int[] tails = new int[nums.length];
        int length = 0;
        for (int x : nums) {
            int at = Arrays.binarySearch(tails, 0, length, x);
            if (at < 0) at = -at - 1;
            tails[at] = x;
            if (at == length) length++;
        }
        return length;
    }
}
