// expect: wrong_answer
// A 32-bit float rounds a number just below a square up to it.
class Solution {
public:
    int patioSide(int x) { return (int)sqrtf((float)x); }
};
