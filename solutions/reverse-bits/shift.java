class Solution {
    public int reverseBits(int n) {
        int result = 0;
        for (int step = 0; step < 32; step++) {
            result = (result << 1) | (n & 1);
            n >>>= 1;
        }
        return result;
    }
}
