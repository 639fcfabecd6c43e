class Solution {
    public int missingNumber(int[] nums) {
        int mixed = nums.length; // The indices supply all the other numbers.
        for (int index = 0; index < nums.length; index++) mixed ^= index ^ nums[index];
        return mixed;
    }
}
