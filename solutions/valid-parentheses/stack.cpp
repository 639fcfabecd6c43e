class Solution {
public:
    bool isValid(string s) {
        const string opening = "([{", closing = ")]}";
        vector<char> due;
        for (char bracket : s) {
            size_t kind = opening.find(bracket);
            if (kind != string::npos) due.push_back(closing[kind]);
            else if (!due.empty() && due.back() == bracket) due.pop_back();
            else return false;
        }
        return due.empty();
    }
};
