class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<int> unmet(numCourses);
        vector<vector<int>> unlocks(numCourses);
        for (const auto& rule : prerequisites) {
            unmet[rule[0]]++;
            unlocks[rule[1]].push_back(rule[0]);
        }

        vector<int> order; // It serves as the queue too.
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) order.push_back(course);
        }
        for (size_t taken = 0; taken < order.size(); taken++) {
            for (int course : unlocks[order[taken]]) {
                if (--unmet[course] == 0) order.push_back(course);
            }
        }
        if ((int)order.size() < numCourses) return {};
        return order;
    }
};
