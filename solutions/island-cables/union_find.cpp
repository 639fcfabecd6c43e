#include <bits/stdc++.h>
using namespace std;

class Solution {
    static int root(vector<int>& parent, int island) {
        if (parent[island] != island) parent[island] = root(parent, parent[island]);
        return parent[island];
    }

public:
    // Joining two separate networks puts every island of one in touch with every island of the other.
    vector<long long> pairsInTouch(int n, vector<vector<int>>& cables) {
        vector<int> parent(n), size(n, 1);
        iota(parent.begin(), parent.end(), 0);

        vector<long long> counts;
        long long pairs = 0;
        for (const auto& cable : cables) {
            int large = root(parent, cable[0]), small = root(parent, cable[1]);
            if (large != small) {
                if (size[large] < size[small]) swap(large, small);
                pairs += 1LL * size[large] * size[small];
                parent[small] = large;
                size[large] += size[small];
            }
            counts.push_back(pairs);
        }
        return counts;
    }
};
