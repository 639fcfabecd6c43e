// expect: time_limit
// tries every length for every star
// proof: ["a" * (2 * 100), "*a" * 100 + "b"]
class Solution {
public:
    bool fitsPattern(string s, string p) { return fits(s, p, 0, 0); }

    bool fits(const string& s, const string& p, size_t i, size_t j) {
        if (j == p.size()) return i == s.size();
        if (p[j] == '*') {
            while (j < p.size() && p[j] == '*') j++;
            for (size_t next = i; next <= s.size(); next++)
                if (fits(s, p, next, j)) return true;
            return false;
        }
        return i < s.size() && (p[j] == '?' || p[j] == s[i]) && fits(s, p, i + 1, j + 1);
    }
};
