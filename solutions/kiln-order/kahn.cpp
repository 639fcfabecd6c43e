#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // Fire a pot once no rule holds it back. Pots on or behind a cycle never become free.
    vector<int> firingOrder(int n, vector<vector<int>>& rules) {
        vector<vector<int>> later(n);
        vector<int> heldBy(n);
        for (const auto& rule : rules) {
            later[rule[0]].push_back(rule[1]);
            heldBy[rule[1]]++;
        }

        // The order grows as it is read, so it serves as the queue.
        vector<int> order;
        for (int pot = 0; pot < n; pot++) {
            if (heldBy[pot] == 0) order.push_back(pot);
        }
        for (size_t fired = 0; fired < order.size(); fired++) {
            for (int late : later[order[fired]]) {
                if (--heldBy[late] == 0) order.push_back(late);
            }
        }
        if ((int)order.size() < n) return {};
        return order;
    }
};
