#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<int> chambersReached(vector<int>& parent, vector<vector<int>>& surveys) {
        int n = parent.size();
        vector<vector<int>> children(n);
        for (int chamber = 1; chamber < n; chamber++) children[parent[chamber]].push_back(chamber);

        // In the preorder of the whole cave, each chamber is followed at once by everything below it.
        vector<int> order, position(n), size(n, 1), waiting{0};
        while (!waiting.empty()) {
            int chamber = waiting.back();
            waiting.pop_back();
            position[chamber] = order.size();
            order.push_back(chamber);
            waiting.insert(waiting.end(), children[chamber].rbegin(), children[chamber].rend());
        }
        for (int i = n - 1; i > 0; i--) size[parent[order[i]]] += size[order[i]];

        vector<int> reached;
        for (const auto& survey : surveys) {
            int start = survey[0], k = survey[1];
            reached.push_back(k <= size[start] ? order[position[start] + k - 1] : -1);
        }
        return reached;
    }
};
