// expect: wrong_answer
// prefix sums in 32 bits
// proof: [[-10**5] * 10**5, 1]
class Solution {
public:
    int shortestHeavy(vector<int>& nums, int k) {
        int n = nums.size(), best = n + 1;
        vector<int> prefix(n + 1);
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + nums[i];
        deque<int> starts;
        for (int i = 0; i <= n; i++) {
            while (!starts.empty() && prefix[i] - prefix[starts.front()] >= k) {
                best = min(best, i - starts.front());
                starts.pop_front();
            }
            while (!starts.empty() && prefix[starts.back()] >= prefix[i]) starts.pop_back();
            starts.push_back(i);
        }
        return best <= n ? best : -1;
    }
};
