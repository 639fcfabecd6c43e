class Solution {
    private static final int NONE = Integer.MAX_VALUE / 2; // Leaves room to add a price.

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] prices = new int[n];
        Arrays.fill(prices, NONE);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            int[] before = prices.clone(); // Reading from a copy adds just one flight a round.
            for (int[] flight : flights) {
                prices[flight[1]] = Math.min(prices[flight[1]], before[flight[0]] + flight[2]);
            }
        }
        return prices[dst] == NONE ? -1 : prices[dst];
    }
}
