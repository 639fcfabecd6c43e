import java.util.Arrays;

class Solution {
    // Joining two separate networks puts every island of one in touch with every island of the other.
    public long[] pairsInTouch(int n, int[][] cables) {
        int[] parent = new int[n], size = new int[n];
        Arrays.setAll(parent, island -> island);
        Arrays.fill(size, 1);

        long[] counts = new long[cables.length];
        long pairs = 0;
        for (int i = 0; i < cables.length; i++) {
            int a = root(parent, cables[i][0]), b = root(parent, cables[i][1]);
            if (a != b) {
                int small = size[a] < size[b] ? a : b, large = small == a ? b : a;
                pairs += (long) size[a] * size[b];
                parent[small] = large;
                size[large] += size[small];
            }
            counts[i] = pairs;
        }
        return counts;
    }

    private int root(int[] parent, int island) {
        if (parent[island] != island) {
            parent[island] = root(parent, parent[island]);
        }
        return parent[island];
    }
}
