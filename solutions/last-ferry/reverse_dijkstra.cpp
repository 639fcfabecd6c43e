#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // latest[port] is the last moment at which one can be there and still get home.
    // It only falls along a route taken backwards, so Dijkstra's method applies, latest first.
    long long latestDeparture(int n, vector<vector<int>>& ferries, long long deadline) {
        vector<vector<array<int, 4>>> arriving(n);
        for (const auto& ferry : ferries) arriving[ferry[1]].push_back({ferry[0], ferry[2], ferry[3], ferry[4]});

        vector<long long> latest(n, -1);
        latest[n - 1] = deadline;
        priority_queue<pair<long long, int>> heap;
        heap.emplace(deadline, n - 1);
        while (!heap.empty()) {
            auto [time, port] = heap.top();
            heap.pop();
            if (time < latest[port]) continue;
            for (auto [origin, first, period, duration] : arriving[port]) {
                long long slack = time - duration - first;
                if (slack < 0) continue;
                long long sails = first + slack / period * period;
                if (sails > latest[origin]) {
                    latest[origin] = sails;
                    heap.emplace(sails, origin);
                }
            }
        }
        return latest[0];
    }
};
