class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t i = 0; i < position.size(); i++) cars.emplace_back(target - position[i], speed[i]);
        sort(cars.begin(), cars.end());

        int fleets = 0;
        double latest = 0;
        for (auto [distance, pace] : cars) {
            double time = (double)distance / pace;
            if (time > latest) {
                fleets++;
                latest = time;
            }
        }
        return fleets;
    }
};
