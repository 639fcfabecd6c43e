class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> need{};
        for (char letter : t) need[letter]++;
        int n = s.size(), missing = t.size(), start = 0, bestStart = 0, bestLength = n + 1;
        for (int end = 1; end <= n; end++) {
            if (need[s[end - 1]]-- > 0) missing--;
            while (missing == 0) {
                if (end - start < bestLength) {
                    bestStart = start;
                    bestLength = end - start;
                }
                if (++need[s[start++]] > 0) missing++;
            }
        }
        return bestLength <= n ? s.substr(bestStart, bestLength) : "";
    }
};
