from math import inf
from typing import Optional


class Solution:
    def isSearchTree(self, root: Optional[TreeNode]) -> bool:
        stack = [(root, -inf, inf)]
        while stack:
            node, low, high = stack.pop()
            if node:
                if not low < node.val < high:
                    return False
                stack.append((node.left, low, node.val))
                stack.append((node.right, node.val, high))
        return True
