#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<vector<int>> lonePeriods(vector<vector<int>>& shifts) {
        map<int, int> changes;
        for (const auto& shift : shifts) {
            changes[shift[0]]++;
            changes[shift[1]]--;
        }
        vector<vector<int>> periods;
        int onDuty = 0, since = 0;
        for (auto [time, change] : changes) {
            // A handover nets to zero, so it does not end a period.
            if (change == 0) continue;
            if (onDuty == 1) periods.push_back({since, time});
            onDuty += change;
            since = time;
        }
        return periods;
    }
};
