class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> result;
        vector<string> pieces;
        cut(s, 0, pieces, result);
        return result;
    }

private:
    void cut(const string& s, size_t start, vector<string>& pieces, vector<vector<string>>& result) {
        if (start == s.size()) {
            result.push_back(pieces);
            return;
        }
        for (size_t end = start + 1; end <= s.size(); end++) {
            string piece = s.substr(start, end - start);
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            pieces.push_back(piece);
            cut(s, end, pieces, result);
            pieces.pop_back();
        }
    }
};
