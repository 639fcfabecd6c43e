class Solution {
public:
    int goodNodes(TreeNode* root) {
        int good = 0;
        vector<pair<TreeNode*, int>> waiting{{root, root->val}};
        while (!waiting.empty()) {
            auto [node, greatest] = waiting.back();
            waiting.pop_back();
            good += node->val >= greatest;
            for (TreeNode* child : {node->left, node->right}) {
                if (child) waiting.emplace_back(child, max(greatest, node->val));
            }
        }
        return good;
    }
};
