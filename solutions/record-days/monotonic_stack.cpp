#include <bits/stdc++.h>
using namespace std;

class Solution {
    static vector<int> reaches(const vector<int>& counts) {
        vector<int> reach;
        stack<int> days;
        for (int day = 0; day < (int)counts.size(); day++) {
            while (!days.empty() && counts[days.top()] < counts[day]) days.pop();
            reach.push_back(day - (days.empty() ? -1 : days.top()));
            days.push(day);
        }
        return reach;
    }

public:
    // A day's spans start and end strictly between the nearest days on each side that are at least as busy.
    vector<long long> recordSpans(vector<int>& visitors) {
        int n = visitors.size();
        vector<int> starts = reaches(visitors), ends = reaches(vector<int>(visitors.rbegin(), visitors.rend()));
        vector<long long> spans(n);
        for (int day = 0; day < n; day++) spans[day] = 1LL * starts[day] * ends[n - 1 - day];
        return spans;
    }
};
