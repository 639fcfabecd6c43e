# expect: time_limit
# walks down again from every node
# proof: [[1, None] * (5 * 10**4 - 1) + [1], 3]
from typing import Optional


class Solution:
    def countPaths(self, root: Optional[TreeNode], target: int) -> int:
        def starting(node, rest):
            if not node:
                return 0
            rest -= node.val
            return (rest == 0) + starting(node.left, rest) + starting(node.right, rest)

        if not root:
            return 0
        below = self.countPaths(root.left, target) + self.countPaths(root.right, target)
        return starting(root, target) + below
