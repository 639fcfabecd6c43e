class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        stack = [(root, root.val)]
        while stack:
            node, greatest = stack.pop()
            if node.val >= greatest:
                good += 1
                greatest = node.val
            for child in node.left, node.right:
                if child:
                    stack.append((child, greatest))
        return good
