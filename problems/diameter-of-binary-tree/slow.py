"""Computes the heights afresh at each node."""


def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


def diameterOfBinaryTree(root):
    if not root:
        return 0
    through = height(root.left) + height(root.right)
    return max(through, diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right))
