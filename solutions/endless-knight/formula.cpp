#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // A move gains at most 2 along an axis and 3 in all, and changes the square's colour.
    // The least count that meets these three bounds is enough, except on two squares near the origin.
    long long endlessKnightMoves(long long x, long long y) {
        long long far = max(abs(x), abs(y)), near = min(abs(x), abs(y));
        if (far == 1 && near == 0) return 3;
        if (far == 2 && near == 2) return 4;
        long long moves = max((far + 1) / 2, (far + near + 2) / 3);
        return moves + (moves + far + near) % 2;
    }
};
