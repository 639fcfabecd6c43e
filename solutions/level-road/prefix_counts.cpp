#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // A stretch averages `level` exactly when the running surplus over `level` is equal at its two ends.
    long long levelStretches(vector<int>& heights, int level) {
        unordered_map<long long, int> seen{{0, 1}};
        long long surplus = 0, stretches = 0;
        for (int height : heights) {
            surplus += height - level;
            stretches += seen[surplus]++;
        }
        return stretches;
    }
};
