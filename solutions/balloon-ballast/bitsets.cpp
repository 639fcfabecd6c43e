#include <bits/stdc++.h>
using namespace std;

class Solution {
    static constexpr int MAX_TOTAL = 5000;

public:
    bool canBallast(vector<int>& bags, int hooks, int total) {
        // Bit w of weights[count] says that some `count` bags weigh w.
        vector<bitset<MAX_TOTAL + 1>> weights(hooks + 1);
        weights[0][0] = true;
        for (int bag : bags) {
            // Going down the counts uses each bag once.
            for (int count = hooks; count > 0; count--) weights[count] |= weights[count - 1] << bag;
        }
        return weights[hooks][total];
    }
};
