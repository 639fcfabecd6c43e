class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> routes(n, 1); // To each cell of the current row.
        for (int row = 1; row < m; row++) {
            for (int col = 1; col < n; col++) routes[col] += routes[col - 1];
        }
        return routes.back();
    }
};
