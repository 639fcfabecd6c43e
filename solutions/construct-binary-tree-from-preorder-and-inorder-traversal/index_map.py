class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        place = {value: index for index, value in enumerate(inorder)}
        unused = iter(preorder)

        def build(low: int, high: int) -> Optional[TreeNode]:
            if low > high:
                return None
            node = TreeNode(next(unused))
            node.left = build(low, place[node.val] - 1)
            node.right = build(place[node.val] + 1, high)
            return node

        return build(0, len(inorder) - 1)
