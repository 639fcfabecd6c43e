class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0, end = 0, reach = 0;
        for (int at = 0; at + 1 < (int)nums.size(); at++) { // No jump starts at the last position.
            reach = max(reach, at + nums[at]);
            if (at == end) {
                jumps++;
                end = reach;
            }
        }
        return jumps;
    }
};
