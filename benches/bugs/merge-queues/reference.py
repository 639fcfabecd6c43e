from typing import List, Optional


class Solution:
    def mergeAll(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        nodes = []
        for node in lists:
            while node:
                nodes.append(node)
                node = node.next
        head = None
        for node in sorted(nodes, key=lambda node: node.val, reverse=True):
            node.next = head
            head = node
        return head
