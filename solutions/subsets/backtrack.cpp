class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> result;
        vector<int> path;
        extend(nums, 0, path, result);
        return result;
    }

private:
    void extend(const vector<int>& nums, size_t start, vector<int>& path, vector<vector<int>>& result) {
        result.push_back(path);
        for (size_t i = start; i < nums.size(); i++) {
            path.push_back(nums[i]);
            extend(nums, i + 1, path, result);
            path.pop_back();
        }
    }
};
