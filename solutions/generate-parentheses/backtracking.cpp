class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        extend("", 0, 0, n, found);
        return found;
    }

private:
    void extend(const string& text, int opened, int closed, int n, vector<string>& found) {
        if (closed == n) found.push_back(text);
        if (opened < n) extend(text + '(', opened + 1, closed, n, found);
        if (closed < opened) extend(text + ')', opened, closed + 1, n, found);
    }
};
