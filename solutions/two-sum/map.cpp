class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> earlier;
        for (int i = 0; i < (int)nums.size(); i++) {
            auto partner = earlier.find(target - nums[i]);
            if (partner != earlier.end()) return {partner->second, i};
            earlier[nums[i]] = i;
        }
        return {};
    }
};
