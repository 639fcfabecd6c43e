#include <bits/stdc++.h>
using namespace std;

class Solution {
    // Bracelets of one design have the same set of spellings, so the least of them names the design.
    static string leastSpelling(string beads) {
        string least = beads;
        for (int side = 0; side < 2; side++) {
            for (size_t turn = 0; turn < beads.size(); turn++) {
                rotate(beads.begin(), beads.begin() + 1, beads.end());
                if (beads < least) least = beads;
            }
            reverse(beads.begin(), beads.end());
        }
        return least;
    }

public:
    vector<vector<string>> matchBracelets(vector<string>& bracelets) {
        unordered_map<string, vector<string>> designs;
        for (const string& bracelet : bracelets) designs[leastSpelling(bracelet)].push_back(bracelet);
        vector<vector<string>> lists;
        for (auto& [design, list] : designs) lists.push_back(std::move(list));
        return lists;
    }
};
