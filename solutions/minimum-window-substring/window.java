class Solution {
    public String minWindow(String s, String t) {
        int[] need = new int[128];
        for (char letter : t.toCharArray()) need[letter]++;
        int missing = t.length(), start = 0, bestStart = 0, bestLength = s.length() + 1;
        for (int end = 1; end <= s.length(); end++) {
            if (need[s.charAt(end - 1)]-- > 0) missing--;
            while (missing == 0) {
                if (end - start < bestLength) {
                    bestStart = start;
                    bestLength = end - start;
                }
                if (++need[s.charAt(start++)] > 0) missing++;
            }
        }
        return bestLength <= s.length() ? s.substring(bestStart, bestStart + bestLength) : "";
    }
}
