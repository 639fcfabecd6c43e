class Solution {
    public boolean isHappy(int n) {
        Set<Integer> seen = new HashSet<>();
        while (seen.add(n)) n = step(n); // 1 leads to itself, so it ends the loop too.
        return n == 1;
    }

    private int step(int n) {
        int sum = 0;
        for (; n > 0; n /= 10) sum += (n % 10) * (n % 10);
        return sum;
    }
}
