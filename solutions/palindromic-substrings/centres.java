class Solution {
    public int countSubstrings(String s) {
        int n = s.length(), count = 0;
        // Even centres are characters, and odd ones are the gaps between them.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < n && s.charAt(left) == s.charAt(right)) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
}
