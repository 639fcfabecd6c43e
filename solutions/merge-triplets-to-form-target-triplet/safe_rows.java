class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] row : triplets) {
            // A value that is too large could never be lowered.
            if (row[0] > target[0] || row[1] > target[1] || row[2] > target[2]) continue;
            for (int at = 0; at < 3; at++) merged[at] = Math.max(merged[at], row[at]);
        }
        return Arrays.equals(merged, target);
    }
}
