class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] afterLast = new int[128];
        int start = 0, best = 0;
        for (int end = 0; end < s.length(); end++) {
            start = Math.max(start, afterLast[s.charAt(end)]);
            afterLast[s.charAt(end)] = end + 1;
            best = Math.max(best, end - start + 1);
        }
        return best;
    }
}
