from collections import Counter
from typing import Optional


class Solution:
    def countPaths(self, root: Optional[TreeNode], target: int) -> int:
        above = Counter([0])
        count = 0
        stack = [(root, 0, False)]
        while stack:
            node, total, leaving = stack.pop()
            if leaving:
                above[total] -= 1
            elif node:
                total += node.val
                count += above[total - target]
                above[total] += 1
                stack += [(node, total, True), (node.left, total, False), (node.right, total, False)]
        return count
