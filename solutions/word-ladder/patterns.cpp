class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : wordList) {
            for (size_t i = 0; i < word.size(); i++) groups[pattern(word, i)].push_back(word);
        }

        unordered_set<string> seen{beginWord};
        queue<pair<string, int>> pending;
        pending.emplace(beginWord, 1);
        while (!pending.empty()) {
            auto [word, length] = pending.front();
            pending.pop();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); i++) {
                vector<string>& group = groups[pattern(word, i)];
                for (const string& other : group) {
                    if (seen.insert(other).second) pending.emplace(other, length + 1);
                }
                group.clear(); // It is needed only once.
            }
        }
        return 0;
    }

private:
    string pattern(string word, size_t i) {
        word[i] = '*';
        return word;
    }
};
