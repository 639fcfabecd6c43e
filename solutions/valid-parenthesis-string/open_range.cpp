class Solution {
public:
    bool checkValidString(string s) {
        int low = 0, high = 0; // The range of possible counts of open brackets.
        for (char symbol : s) {
            low += symbol == '(' ? 1 : -1;
            high += symbol == ')' ? -1 : 1;
            if (high < 0) return false;
            low = max(low, 0); // Choices that closed too much have failed.
        }
        return low == 0;
    }
};
