class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) links[link[0]].emplace_back(link[1], link[2]);

        vector<bool> settled(n + 1);
        int waiting = n;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.emplace(0, k);
        while (!heap.empty()) {
            auto [time, node] = heap.top();
            heap.pop();
            if (settled[node]) continue;
            settled[node] = true;
            if (--waiting == 0) return time;
            for (auto [next, delay] : links[node]) {
                if (!settled[next]) heap.emplace(time + delay, next);
            }
        }
        return -1;
    }
};
