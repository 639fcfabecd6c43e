"""Finds the extremes of both subtrees afresh at each node."""

from math import inf


def least(node):
    return min(node.val, least(node.left), least(node.right)) if node else inf


def greatest(node):
    return max(node.val, greatest(node.left), greatest(node.right)) if node else -inf


def isValidBST(root):
    if not root:
        return True
    is_between = greatest(root.left) < root.val < least(root.right)
    return is_between and isValidBST(root.left) and isValidBST(root.right)
