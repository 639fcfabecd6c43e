class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int n = nums.size();
        int mixed = n; // The indices supply all the other numbers.
        for (int index = 0; index < n; index++) mixed ^= index ^ nums[index];
        return mixed;
    }
};
