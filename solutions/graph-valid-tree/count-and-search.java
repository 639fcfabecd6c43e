class Solution {
    public boolean validTree(int n, int[][] edges) {
        // With n - 1 edges, a connected graph has none to spare for a cycle.
        if (edges.length != n - 1) return false;
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        return visit(0, neighbours, new boolean[n]) == n;
    }

    // The number of new nodes that are reached.
    private int visit(int node, List<List<Integer>> neighbours, boolean[] seen) {
        if (seen[node]) return 0;
        seen[node] = true;
        int reached = 1;
        for (int other : neighbours.get(node)) reached += visit(other, neighbours, seen);
        return reached;
    }
}
