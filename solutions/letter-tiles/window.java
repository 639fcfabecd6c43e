class Solution {
    public String longestSpelling(String text, String tiles, int blanks) {
        // A letter's spare count goes below zero once blanks have to cover it.
        int[] spare = new int[26];
        for (char tile : tiles.toCharArray()) {
            spare[tile - 'a']++;
        }
        int start = 0, bestStart = 0, bestLength = 0;
        for (int end = 0; end < text.length(); end++) {
            if (--spare[text.charAt(end) - 'a'] < 0) {
                blanks--;
            }
            for (; blanks < 0; start++) {
                if (spare[text.charAt(start) - 'a']++ < 0) {
                    blanks++;
                }
            }
            if (end - start + 1 > bestLength) {
                bestStart = start;
                bestLength = end - start + 1;
            }
        }
        return text.substring(bestStart, bestStart + bestLength);
    }
}
