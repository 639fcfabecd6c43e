class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1; // The ways to reach steps 0 and 1.
        for (int step = 2; step <= n; step++) {
            below = exchange(here, below + here);
        }
        return here;
    }
};
