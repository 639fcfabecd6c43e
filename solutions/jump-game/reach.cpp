class Solution {
public:
    bool canJump(vector<int>& nums) {
        int reach = 0; // Every position up to this one is reachable.
        for (int at = 0; at < (int)nums.size(); at++) {
            if (at > reach) return false;
            reach = max(reach, at + nums[at]);
        }
        return true;
    }
};
