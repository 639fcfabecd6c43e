class Solution {
    public int hammingWeight(int n) {
        int count = 0;
        for (; n != 0; n &= n - 1) count++; // Each step clears the lowest 1 bit.
        return count;
    }
}
