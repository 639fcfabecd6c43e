class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<int> unmet(numCourses), ready;
        vector<vector<int>> unlocks(numCourses);
        for (const auto& rule : prerequisites) {
            unmet[rule[0]]++;
            unlocks[rule[1]].push_back(rule[0]);
        }

        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) ready.push_back(course);
        }
        for (size_t taken = 0; taken < ready.size(); taken++) {
            for (int course : unlocks[ready[taken]]) {
                if (--unmet[course] == 0) ready.push_back(course);
            }
        }
        return (int)ready.size() == numCourses;
    }
};
