class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> waits(temperatures.size()), waiting;
        for (int today = 0; today < (int)temperatures.size(); today++) {
            while (!waiting.empty() && temperatures[waiting.back()] < temperatures[today]) {
                waits[waiting.back()] = today - waiting.back();
                waiting.pop_back();
            }
            waiting.push_back(today);
        }
        return waits;
    }
};
