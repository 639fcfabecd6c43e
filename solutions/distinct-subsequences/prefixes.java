class Solution {
    public int numDistinct(String s, String t) {
        int[] ways = new int[t.length() + 1]; // Entries that wrap round are no part of the answer.
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            for (int j = t.length() - 1; j >= 0; j--) { // Backward, so that the letter is used once.
                if (t.charAt(j) == letter) ways[j + 1] += ways[j];
            }
        }
        return ways[t.length()];
    }
}
