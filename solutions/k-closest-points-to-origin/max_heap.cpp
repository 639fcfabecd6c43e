class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, int>> closest; // Squared distances and indices.
        for (int i = 0; i < (int)points.size(); i++) {
            closest.emplace(points[i][0] * points[i][0] + points[i][1] * points[i][1], i);
            if ((int)closest.size() > k) closest.pop();
        }
        vector<vector<int>> answer;
        for (; !closest.empty(); closest.pop()) answer.push_back(points[closest.top().second]);
        return answer;
    }
};
