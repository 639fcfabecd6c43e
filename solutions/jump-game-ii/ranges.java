class Solution {
    public int jump(int[] nums) {
        int jumps = 0, end = 0, reach = 0;
        for (int at = 0; at < nums.length - 1; at++) { // No jump starts at the last position.
            reach = Math.max(reach, at + nums[at]);
            if (at == end) {
                jumps++;
                end = reach;
            }
        }
        return jumps;
    }
}
