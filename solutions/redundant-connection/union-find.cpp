class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = root(parent, edge[0]), b = root(parent, edge[1]);
            if (a == b) return edge;
            parent[a] = b;
        }
        return {};
    }

private:
    int root(vector<int>& parent, int node) {
        if (parent[node] != node) parent[node] = root(parent, parent[node]);
        return parent[node];
    }
};
