class Solution {
public:
    int numDistinct(string s, string t) {
        int n = t.size();
        vector<unsigned> ways(n + 1); // Unsigned, since entries that the answer does not need may wrap.
        ways[0] = 1;
        for (char letter : s) {
            for (int j = n - 1; j >= 0; j--) { // Backward, so that the letter is used once.
                if (t[j] == letter) ways[j + 1] += ways[j];
            }
        }
        return ways[n];
    }
};
