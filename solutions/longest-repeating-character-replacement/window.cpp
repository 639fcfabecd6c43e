class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), start = 0, highest = 0;
        for (int end = 0; end < n; end++) {
            // Only a higher count can give a longer window, so this is never lowered.
            highest = max(highest, ++counts[s[end] - 'A']);
            if (end - start + 1 - highest > k) counts[s[start++] - 'A']--;
        }
        return n - start;
    }
};
