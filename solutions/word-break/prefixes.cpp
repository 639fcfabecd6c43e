class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (const string& word : words) longest = max(longest, (int)word.size());

        vector<bool> reachable(n + 1); // Whether each prefix splits into words.
        reachable[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = max(0, end - longest); start < end && !reachable[end]; start++) {
                reachable[end] = reachable[start] && words.count(s.substr(start, end - start));
            }
        }
        return reachable[n];
    }
};
