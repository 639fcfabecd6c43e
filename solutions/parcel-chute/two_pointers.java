class Solution {
    public void settleChute(int[] chute) {
        int stop = 0;
        for (int slot = 0; slot < chute.length; slot++) {
            int label = chute[slot];
            if (label == -1) {
                stop = slot + 1;
            } else if (label > 0) {
                // Empty the old slot first, since the parcel may stop in that same slot.
                chute[slot] = 0;
                chute[stop++] = label;
            }
        }
    }
}
