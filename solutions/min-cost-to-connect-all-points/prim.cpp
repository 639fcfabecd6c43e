class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0, latest = 0;
        vector<int> cheapest(n, INT_MAX);
        vector<bool> inTree(n);
        for (int links = 1; links < n; links++) {
            inTree[latest] = true;
            int next = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                int cost = abs(points[i][0] - points[latest][0]) + abs(points[i][1] - points[latest][1]);
                cheapest[i] = min(cheapest[i], cost);
                if (next < 0 || cheapest[i] < cheapest[next]) next = i;
            }
            total += cheapest[next];
            latest = next;
        }
        return total;
    }
};
