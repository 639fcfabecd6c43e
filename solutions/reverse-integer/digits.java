class Solution {
    public int reverse(int x) {
        int result = 0;
        for (; x != 0; x /= 10) {
            // At exactly these values, only a 1 or a 2 can follow, and both fit.
            if (result > Integer.MAX_VALUE / 10 || result < Integer.MIN_VALUE / 10) return 0;
            result = result * 10 + x % 10;
        }
        return result;
    }
}
