class Solution {
    private static final int NEVER = Integer.MAX_VALUE / 2;

    // An open block grows without a new fee, so its cost is kept even where it is not the best.
    public int cheapestPatch(String before, String after, int fee) {
        int m = after.length();
        int[] best = new int[m + 1], removing = new int[m + 1];
        for (int j = 1; j <= m; j++) {
            best[j] = fee + j;
            removing[j] = NEVER;
        }
        for (int i = 1; i <= before.length(); i++) {
            int[] row = new int[m + 1];
            row[0] = fee + i;
            int adding = NEVER;
            for (int j = 1; j <= m; j++) {
                removing[j] = Math.min(removing[j], best[j] + fee) + 1;
                adding = Math.min(adding, row[j - 1] + fee) + 1;
                int kept = before.charAt(i - 1) == after.charAt(j - 1) ? best[j - 1] : NEVER;
                row[j] = Math.min(kept, Math.min(removing[j], adding));
            }
            best = row;
        }
        return best[m];
    }
}
