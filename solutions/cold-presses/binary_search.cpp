#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    long long earliestFinish(vector<int>& warmup, vector<int>& cycle, int order) {
        // The first press could fill the order alone, which bounds the search.
        long long low = 0, high = warmup[0] + 1LL * cycle[0] * order;
        while (low < high) {
            long long time = (low + high) / 2, made = 0;
            // Stopping once the order is met keeps the count within 64 bits.
            for (size_t i = 0; i < warmup.size() && made < order; i++) {
                made += max(0LL, time - warmup[i]) / cycle[i];
            }
            if (made >= order) high = time;
            else low = time + 1;
        }
        return low;
    }
};
