class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, highest = 0;
        for (int end = 0; end < s.length(); end++) {
            // Only a higher count can give a longer window, so this is never lowered.
            highest = Math.max(highest, ++counts[s.charAt(end) - 'A']);
            if (end - start + 1 - highest > k) counts[s.charAt(start++) - 'A']--;
        }
        return s.length() - start;
    }
}
