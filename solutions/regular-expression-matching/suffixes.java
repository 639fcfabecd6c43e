class Solution {
    public boolean isMatch(String s, String p) {
        int m = s.length(), n = p.length();
        boolean[][] ok = new boolean[m + 1][n + 1]; // Whether s from i matches p from j.
        ok[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                boolean first = i < m && (p.charAt(j) == '.' || p.charAt(j) == s.charAt(i));
                if (j + 1 < n && p.charAt(j + 1) == '*') ok[i][j] = ok[i][j + 2] || (first && ok[i + 1][j]);
                else ok[i][j] = first && ok[i + 1][j + 1];
            }
        }
        return ok[0][0];
    }
}
