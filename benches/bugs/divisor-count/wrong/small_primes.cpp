// expect: wrong_answer
// tries factors up to 10^5 and takes the rest for a prime
// proof: [999983 * 999979]
class Solution {
public:
    int countDivisors(long long n) {
        const int LIMIT = 100000;
        vector<bool> composite(LIMIT + 1);
        int count = 1;
        for (long long p = 2; p <= LIMIT && p * p <= n; p++) {
            if (composite[p]) continue;
            for (long long q = p * p; q <= LIMIT; q += p) composite[q] = true;
            int power = 0;
            for (; n % p == 0; n /= p) power++;
            count *= power + 1;
        }
        return n > 1 ? count * 2 : count;
    }
};
