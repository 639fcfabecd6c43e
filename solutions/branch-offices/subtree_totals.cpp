#include <bits/stdc++.h>
using namespace std;

class Solution {
    // Each office passes the total of its subtree up, so that no subtree is added up twice.
    static long long total(TreeNode* office, vector<int>& found) {
        if (!office) return 0;
        long long below = total(office->left, found) + total(office->right, found);
        if ((office->left || office->right) && office->val > below) found.push_back(office->val);
        return below + office->val;
    }

public:
    vector<int> outearningOffices(TreeNode* root) {
        vector<int> found;
        total(root, found);
        return found;
    }
};
