class Solution {
public:
    int numDecodings(string s) {
        // The counts for the last two prefixes. They are unsigned, since one may be huge before a dead end.
        unsigned before = 0, ways = 1;
        int previous = 0;
        for (char c : s) {
            int digit = c - '0', pair = 10 * previous + digit;
            before = exchange(ways, (digit > 0 ? ways : 0) + (pair >= 10 && pair <= 26 ? before : 0));
            previous = digit;
        }
        return ways;
    }
};
