class Solution {
    public int numDecodings(String s) {
        int before = 0, ways = 1; // The counts for the last two prefixes.
        int previous = 0;
        for (char c : s.toCharArray()) {
            int digit = c - '0', pair = 10 * previous + digit;
            int next = (digit > 0 ? ways : 0) + (pair >= 10 && pair <= 26 ? before : 0);
            before = ways;
            ways = next;
            previous = digit;
        }
        return ways;
    }
}
