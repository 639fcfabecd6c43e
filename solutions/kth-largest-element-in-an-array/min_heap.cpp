class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<int>> largest;
        for (int value : nums) {
            largest.push(value);
            if ((int)largest.size() > k) largest.pop();
        }
        return largest.top();
    }
};
