class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (seen.insert(n).second) { // 1 leads to itself, so it ends the loop too.
            int sum = 0;
            for (; n > 0; n /= 10) sum += (n % 10) * (n % 10);
            n = sum;
        }
        return n == 1;
    }
};
