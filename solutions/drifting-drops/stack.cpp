#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // Drops that slide right wait on a stack. One that slides left meets them from the top down.
    vector<long long> remainingDrops(vector<int>& volume, string heading) {
        vector<long long> remaining, waiting;
        for (size_t i = 0; i < volume.size(); i++) {
            long long drop = volume[i];
            if (heading[i] == 'R') {
                waiting.push_back(drop);
                continue;
            }
            while (!waiting.empty() && waiting.back() < drop) {
                drop += waiting.back();
                waiting.pop_back();
            }
            if (waiting.empty()) remaining.push_back(drop);
            else if (waiting.back() == drop) waiting.pop_back();
            else waiting.back() += drop;
        }
        remaining.insert(remaining.end(), waiting.begin(), waiting.end());
        return remaining;
    }
};
