// expect: wrong_answer
// uses the limits of int as open bounds
// proof: [[5, None, 2**31 - 1]]
class Solution {
public:
    bool isSearchTree(TreeNode* root) { return within(root, INT_MIN, INT_MAX); }

    bool within(TreeNode* node, int low, int high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return within(node->left, low, node->val) && within(node->right, node->val, high);
    }
};
