class Solution {
public:
    int minDistance(string word1, string word2) {
        int n = word2.size();
        vector<int> above(n + 1), row(n + 1); // From word1 so far to each prefix of word2.
        iota(above.begin(), above.end(), 0);
        for (char letter : word1) {
            row[0] = above[0] + 1;
            for (int j = 0; j < n; j++) {
                row[j + 1] = letter == word2[j] ? above[j] : 1 + min({above[j], above[j + 1], row[j]});
            }
            swap(above, row);
        }
        return above[n];
    }
};
