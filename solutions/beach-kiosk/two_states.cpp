#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    long long bestSeason(vector<int>& profit, int fee) {
        // Being open before day 0 is the same as paying the fee on day 0.
        long long open = -fee, closed = 0;
        for (int earned : profit) {
            long long best = max(open, closed);
            open = max(open, closed - fee) + earned;
            closed = best;
        }
        return max(open, closed);
    }
};
