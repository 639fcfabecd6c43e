class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        // With n - 1 edges, a connected graph has none to spare for a cycle.
        if ((int)edges.size() != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<bool> seen(n);
        return reach(0, neighbours, seen) == n;
    }

private:
    // The number of new nodes that are reached.
    int reach(int node, const vector<vector<int>>& neighbours, vector<bool>& seen) {
        if (seen[node]) return 0;
        seen[node] = true;
        int reached = 1;
        for (int other : neighbours[node]) reached += reach(other, neighbours, seen);
        return reached;
    }
};
