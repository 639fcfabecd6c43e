class Solution {
    public int minDistance(String word1, String word2) {
        int n = word2.length();
        int[] above = new int[n + 1]; // From word1 so far to each prefix of word2.
        for (int j = 0; j <= n; j++) above[j] = j;
        for (char letter : word1.toCharArray()) {
            int[] row = new int[n + 1];
            row[0] = above[0] + 1;
            for (int j = 0; j < n; j++) {
                if (letter == word2.charAt(j)) row[j + 1] = above[j];
                else row[j + 1] = 1 + Math.min(above[j], Math.min(above[j + 1], row[j]));
            }
            above = row;
        }
        return above[n];
    }
}
