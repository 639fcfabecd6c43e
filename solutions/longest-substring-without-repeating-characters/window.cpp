class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> afterLast{};
        int start = 0, best = 0;
        for (int end = 0; end < (int)s.size(); end++) {
            start = max(start, afterLast[s[end]]);
            afterLast[s[end]] = end + 1;
            best = max(best, end - start + 1);
        }
        return best;
    }
};
