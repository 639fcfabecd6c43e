class Solution {
    public long earliestFinish(int[] warmup, int[] cycle, int order) {
        // The first press could fill the order alone, which bounds the search.
        long low = 0, high = warmup[0] + (long) cycle[0] * order;
        while (low < high) {
            long time = (low + high) / 2;
            long made = 0;
            // Stopping once the order is met keeps the count within 64 bits.
            for (int i = 0; i < warmup.length && made < order; i++) {
                made += Math.max(0, time - warmup[i]) / cycle[i];
            }
            if (made >= order) {
                high = time;
            } else {
                low = time + 1;
            }
        }
        return low;
    }
}
