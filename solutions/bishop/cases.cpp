#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minBishopMoves(vector<int>& source, vector<int>& target) {
        int rows = abs(source[0] - target[0]), cols = abs(source[1] - target[1]);
        // A bishop never leaves its colour.
        if ((rows + cols) % 2 == 1) return -1;
        return rows == cols ? 1 : 2;
    }
};
