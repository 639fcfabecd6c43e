// expect: wrong_answer
// trusts a polynomial hash modulo 2^64
// proof: ["".join("ab"[bin(i).count("1") % 2] for i in range(8192))]
class Solution {
public:
    int longestMirror(string s) {
        int n = s.size(), best = 1;
        vector<unsigned long long> ahead(n + 1), back(n + 1), power(n + 1, 1);
        for (int i = 0; i < n; i++) {
            ahead[i + 1] = ahead[i] * 131 + s[i];
            back[n - 1 - i] = back[n - i] * 131 + s[n - 1 - i];
            power[i + 1] = power[i] * 131;
        }
        auto mirrored = [&](int l, int r) {
            return ahead[r] - ahead[l] * power[r - l] == back[l] - back[r] * power[r - l];
        };
        for (int i = 0; i < n; i++) {
            for (int odd = 0; odd < 2; odd++) {
                int low = 0, high = min(i, n - i - odd);
                while (low < high) {
                    int mid = (low + high + 1) / 2;
                    if (mirrored(i - mid, i + odd + mid)) low = mid;
                    else high = mid - 1;
                }
                best = max(best, 2 * low + odd);
            }
        }
        return best;
    }
};
