class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size()), answers(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });

        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> begun; // Sizes and right ends.
        size_t i = 0;
        for (int at : order) {
            for (; i < intervals.size() && intervals[i][0] <= queries[at]; i++) {
                begun.emplace(intervals[i][1] - intervals[i][0] + 1, intervals[i][1]);
            }
            while (!begun.empty() && begun.top().second < queries[at]) begun.pop();
            answers[at] = begun.empty() ? -1 : begun.top().first;
        }
        return answers;
    }
};
