class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> result;
        string letters(digits.size(), ' ');
        spell(digits, 0, letters, result);
        return result;
    }

private:
    static constexpr string_view keys[] = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    void spell(const string& digits, size_t i, string& letters, vector<string>& result) {
        if (i == digits.size()) {
            result.push_back(letters);
            return;
        }
        for (char letter : keys[digits[i] - '2']) {
            letters[i] = letter;
            spell(digits, i + 1, letters, result);
        }
    }
};
