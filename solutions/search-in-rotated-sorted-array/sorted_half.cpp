class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = (int)nums.size() - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            bool goesLeft = nums[low] <= nums[middle] ? nums[low] <= target && target < nums[middle]
                                                      : !(nums[middle] < target && target <= nums[high]);
            if (goesLeft) high = middle - 1;
            else low = middle + 1;
        }
        return -1;
    }
};
