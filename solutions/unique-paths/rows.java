class Solution {
    public int uniquePaths(int m, int n) {
        int[] routes = new int[n]; // To each cell of the current row.
        Arrays.fill(routes, 1);
        for (int row = 1; row < m; row++) {
            for (int col = 1; col < n; col++) routes[col] += routes[col - 1];
        }
        return routes[n - 1];
    }
}
