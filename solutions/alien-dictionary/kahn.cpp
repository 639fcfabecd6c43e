class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, int> waits;
        for (const string& word : words) {
            for (char letter : word) waits[letter] = 0;
        }
        map<char, string> later;
        for (size_t i = 1; i < words.size(); i++) {
            const string &first = words[i - 1], &second = words[i];
            auto [a, b] = mismatch(first.begin(), first.end(), second.begin(), second.end());
            if (a == first.end()) continue;
            if (b == second.end()) return "";
            later[*a] += *b;
            waits[*b]++;
        }

        string order; // It serves as the queue too.
        for (auto [letter, count] : waits) {
            if (count == 0) order += letter;
        }
        for (size_t done = 0; done < order.size(); done++) {
            for (char follower : later[order[done]]) {
                if (--waits[follower] == 0) order += follower;
            }
        }
        return order.size() == waits.size() ? order : "";
    }
};
