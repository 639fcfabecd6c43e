class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> balance{};
        for (char letter : s) balance[letter - 'a']++;
        for (char letter : t) balance[letter - 'a']--;
        return balance == array<int, 26>{};
    }
};
