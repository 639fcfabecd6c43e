class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        vector<int> above(n + 1), row(n + 1); // The answer for each prefix of text2, and text1 so far.
        for (char letter : text1) {
            for (int j = 0; j < n; j++) {
                row[j + 1] = letter == text2[j] ? above[j] + 1 : max(above[j + 1], row[j]);
            }
            swap(above, row);
        }
        return above[n];
    }
};
