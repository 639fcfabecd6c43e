class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        int m = s1.size(), n = s2.size();
        if (m + n != (int)s3.size()) return false;
        vector<bool> reachable(n + 1); // Whether i and j letters merge into a prefix of s3.
        reachable[0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = i == 0 ? 1 : 0; j <= n; j++) {
                char letter = s3[i + j - 1];
                reachable[j] = (i > 0 && reachable[j] && s1[i - 1] == letter)
                    || (j > 0 && reachable[j - 1] && s2[j - 1] == letter);
            }
        }
        return reachable[n];
    }
};
