class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0, tank = 0, total = 0;
        for (int at = 0; at < (int)gas.size(); at++) {
            total += gas[at] - cost[at];
            tank += gas[at] - cost[at];
            if (tank < 0) { // No station from start to here can do better.
                start = at + 1;
                tank = 0;
            }
        }
        return total < 0 ? -1 : start;
    }
};
