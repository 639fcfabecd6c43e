class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        vector<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) waiting.push_back(node);
            node = waiting.back();
            waiting.pop_back();
            if (--k == 0) return node->val;
            node = node->right;
        }
    }
};
