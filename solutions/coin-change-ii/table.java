class Solution {
    public int change(int amount, int[] coins) {
        int[] ways = new int[amount + 1]; // Entries that wrap round are no part of the answer.
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
        }
        return ways[amount];
    }
}
