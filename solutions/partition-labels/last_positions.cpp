class Solution {
public:
    vector<int> partitionLabels(string s) {
        int n = s.size(), last[26] = {};
        for (int at = 0; at < n; at++) last[s[at] - 'a'] = at;

        vector<int> lengths;
        for (int at = 0, start = 0, end = 0; at < n; at++) {
            end = max(end, last[s[at] - 'a']);
            if (at == end) { // No letter so far occurs again.
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
