class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        vector<int> rising;
        int n = heights.size(), best = 0;
        for (int i = 0; i <= n; i++) {
            // An extra bar of height 0 empties the stack.
            int bar = i < n ? heights[i] : 0;
            while (!rising.empty() && heights[rising.back()] >= bar) {
                int height = heights[rising.back()];
                rising.pop_back();
                int start = rising.empty() ? 0 : rising.back() + 1;
                best = max(best, height * (i - start));
            }
            rising.push_back(i);
        }
        return best;
    }
};
