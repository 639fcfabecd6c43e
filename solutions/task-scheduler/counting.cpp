class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        int most = 0;
        for (char task : tasks) most = max(most, ++counts[task - 'A']);
        int ties = count(counts.begin(), counts.end(), most);
        return max((int)tasks.size(), (most - 1) * (n + 1) + ties);
    }
};
