// expect: wrong_answer
// works out the least common multiple in 32 bits
// proof: [10**9, 99991, 99989]
class Solution {
public:
    long long nthChime(int n, int a, int b) {
        long long both = a / gcd(a, b) * b;
        long long low = 1, high = 1LL * n * min(a, b);
        while (low < high) {
            long long mid = (low + high) / 2;
            if (mid / a + mid / b - mid / both >= n) high = mid;
            else low = mid + 1;
        }
        return low;
    }
};
