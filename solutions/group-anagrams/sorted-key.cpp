class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> byKey;
        for (const string& word : strs) {
            string key = word;
            sort(key.begin(), key.end());
            byKey[key].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& [key, group] : byKey) groups.push_back(std::move(group));
        return groups;
    }
};
