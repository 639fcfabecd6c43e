class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        int m = s1.length(), n = s2.length();
        if (m + n != s3.length()) return false;
        boolean[] reachable = new boolean[n + 1]; // Whether i and j letters merge into a prefix of s3.
        reachable[0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = i == 0 ? 1 : 0; j <= n; j++) {
                char letter = s3.charAt(i + j - 1);
                reachable[j] = (i > 0 && reachable[j] && s1.charAt(i - 1) == letter)
                    || (j > 0 && reachable[j - 1] && s2.charAt(j - 1) == letter);
            }
        }
        return reachable[n];
    }
}
