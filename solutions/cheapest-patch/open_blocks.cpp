#include <bits/stdc++.h>
using namespace std;

class Solution {
    static constexpr int NEVER = INT_MAX / 2;

public:
    // An open block grows without a new fee, so its cost is kept even where it is not the best.
    int cheapestPatch(string before, string after, int fee) {
        int n = before.size(), m = after.size();
        vector<int> best(m + 1), row(m + 1), removing(m + 1, NEVER);
        for (int j = 1; j <= m; j++) best[j] = fee + j;
        for (int i = 1; i <= n; i++) {
            row[0] = fee + i;
            int adding = NEVER;
            for (int j = 1; j <= m; j++) {
                removing[j] = min(removing[j], best[j] + fee) + 1;
                adding = min(adding, row[j - 1] + fee) + 1;
                int kept = before[i - 1] == after[j - 1] ? best[j - 1] : NEVER;
                row[j] = min({kept, removing[j], adding});
            }
            swap(best, row);
        }
        return best[m];
    }
};
