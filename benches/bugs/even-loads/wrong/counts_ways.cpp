// expect: wrong_answer
// counts the ways in an int and asks if there are any
// proof: [[1] * 34]
class Solution {
public:
    bool canShare(vector<int>& weights) {
        int total = accumulate(weights.begin(), weights.end(), 0);
        if (total % 2) return false;
        vector<int> ways(total / 2 + 1);
        ways[0] = 1;
        for (int w : weights)
            for (int sum = total / 2; sum >= w; sum--) ways[sum] += ways[sum - w];
        return ways[total / 2] > 0;
    }
};
