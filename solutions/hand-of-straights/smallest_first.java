class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        for (int card : hand) counts.merge(card, 1, Integer::sum);
        while (!counts.isEmpty()) {
            // Nothing smaller is left, so each of these cards starts a straight.
            int first = counts.firstKey(), needed = counts.get(first);
            for (int card = first; card < first + groupSize; card++) {
                int left = counts.merge(card, -needed, Integer::sum);
                if (left < 0) return false;
                if (left == 0) counts.remove(card);
            }
        }
        return true;
    }
}
