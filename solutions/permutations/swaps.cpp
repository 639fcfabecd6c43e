class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> result;
        fill(nums, 0, result);
        return result;
    }

private:
    // The numbers from `place` onward are the unused ones.
    void fill(vector<int>& nums, size_t place, vector<vector<int>>& result) {
        if (place == nums.size()) {
            result.push_back(nums);
            return;
        }
        for (size_t i = place; i < nums.size(); i++) {
            swap(nums[place], nums[i]);
            fill(nums, place + 1, result);
            swap(nums[place], nums[i]);
        }
    }
};
