class Solution {
    public long bestSeason(int[] profit, int fee) {
        // Being open before day 0 is the same as paying the fee on day 0.
        long open = -fee, closed = 0;
        for (int earned : profit) {
            long best = Math.max(open, closed);
            open = Math.max(open, closed - fee) + earned;
            closed = best;
        }
        return Math.max(open, closed);
    }
}
