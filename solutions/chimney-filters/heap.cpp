#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // Each further filter on a chimney removes less, so always fit the one that removes most.
    double leastSoot(vector<double>& soot, vector<int>& percent, int filters) {
        priority_queue<pair<double, int>> heap;
        auto offer = [&](int chimney) { heap.emplace(soot[chimney] * percent[chimney] / 100, chimney); };
        for (int chimney = 0; chimney < (int)soot.size(); chimney++) offer(chimney);
        while (filters--) {
            auto [removed, chimney] = heap.top();
            heap.pop();
            soot[chimney] -= removed;
            offer(chimney);
        }
        return accumulate(soot.begin(), soot.end(), 0.0);
    }
};
