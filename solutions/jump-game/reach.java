class Solution {
    public boolean canJump(int[] nums) {
        int reach = 0; // Every position up to this one is reachable.
        for (int at = 0; at < nums.length; at++) {
            if (at > reach) return false;
            reach = Math.max(reach, at + nums[at]);
        }
        return true;
    }
}
