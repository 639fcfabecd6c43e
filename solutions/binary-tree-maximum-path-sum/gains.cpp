class Solution {
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = max(gain(node->left, best), 0), right = max(gain(node->right, best), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }

public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        gain(root, best);
        return best;
    }
};
