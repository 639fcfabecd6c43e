class Solution {
    public boolean canBallast(int[] bags, int hooks, int total) {
        // Bit c of counts[w] says that some c bags weigh w. With at most 60 bags, a long holds every count.
        long[] counts = new long[total + 1];
        counts[0] = 1;
        for (int bag : bags) {
            // Going down the weights uses each bag once.
            for (int weight = total; weight >= bag; weight--) {
                counts[weight] |= counts[weight - bag] << 1;
            }
        }
        return (counts[total] >> hooks & 1) == 1;
    }
}
