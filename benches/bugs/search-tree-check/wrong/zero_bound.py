# expect: wrong_answer
# takes a bound of 0 for no bound
# proof: [[0, None, -4]]
from typing import Optional


class Solution:
    def isSearchTree(self, root: Optional[TreeNode]) -> bool:
        def within(node, low, high):
            if not node:
                return True
            if (low and node.val <= low) or (high and node.val >= high):
                return False
            return within(node.left, low, node.val) and within(node.right, node.val, high)

        return within(root, None, None)
