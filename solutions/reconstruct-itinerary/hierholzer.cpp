class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        sort(tickets.rbegin(), tickets.rend()); // So each list ends with its smallest.
        unordered_map<string, vector<string>> exits;
        for (const auto& ticket : tickets) exits[ticket[0]].push_back(ticket[1]);

        vector<string> path{"JFK"}, trip;
        while (!path.empty()) {
            auto& left = exits[path.back()];
            if (left.empty()) {
                trip.push_back(path.back());
                path.pop_back();
            } else {
                path.push_back(left.back());
                left.pop_back();
            }
        }
        reverse(trip.begin(), trip.end());
        return trip;
    }
};
