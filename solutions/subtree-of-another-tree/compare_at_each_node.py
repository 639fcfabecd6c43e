class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def same(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
            if not a or not b:
                return a is b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        def search(node: Optional[TreeNode]) -> bool:
            if not node:
                return False
            return same(node, subRoot) or search(node.left) or search(node.right)

        return search(root)
