class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> list[int]:
        view: list[int] = []

        def visit(node: Optional[TreeNode], depth: int) -> None:
            if not node:
                return
            if depth == len(view):
                view.append(node.val)
            visit(node.right, depth + 1)
            visit(node.left, depth + 1)

        visit(root, 0)
        return view
