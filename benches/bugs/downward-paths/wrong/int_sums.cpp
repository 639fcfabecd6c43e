// expect: wrong_answer
// path sums wrap around in 32 bits
// proof: [[10**9, None] * 4 + [2**32 - 4 * 10**9 + 7], 7]
class Solution {
public:
    int countPaths(TreeNode* root, int target) {
        unordered_map<int, int> above{{0, 1}};
        return visit(root, 0, target, above);
    }

    int visit(TreeNode* node, int total, int target, unordered_map<int, int>& above) {
        if (!node) return 0;
        total += node->val;
        auto it = above.find(total - target);
        int count = it == above.end() ? 0 : it->second;
        above[total]++;
        count += visit(node->left, total, target, above) + visit(node->right, total, target, above);
        above[total]--;
        return count;
    }
};
