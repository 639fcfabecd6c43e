class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> result;
        vector<int> path;
        extend(candidates, 0, target, path, result);
        return result;
    }

private:
    void extend(const vector<int>& candidates, size_t start, int left, vector<int>& path,
                vector<vector<int>>& result) {
        if (left == 0) {
            result.push_back(path);
            return;
        }
        for (size_t i = start; i < candidates.size() && candidates[i] <= left; i++) {
            path.push_back(candidates[i]);
            extend(candidates, i, left - candidates[i], path, result); // From i again, since it may repeat.
            path.pop_back();
        }
    }
};
