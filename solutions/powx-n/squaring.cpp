class Solution {
public:
    double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x, result = 1;
        // The least int has no opposite in 32 bits.
        for (long long exponent = llabs(n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) result *= base;
            base *= base;
        }
        return result;
    }
};
