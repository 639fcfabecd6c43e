#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    void settleChute(vector<int>& chute) {
        // The slots from `stop` up to the current one are empty, so a swap leaves a 0 behind.
        size_t stop = 0;
        for (size_t slot = 0; slot < chute.size(); slot++) {
            if (chute[slot] == -1) stop = slot + 1;
            else if (chute[slot] > 0) swap(chute[stop++], chute[slot]);
        }
    }
};
