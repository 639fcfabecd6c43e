class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while True:
            first = after = before.next
            for _ in range(k):
                if not after:
                    return dummy.next
                after = after.next

            previous, node = after, first
            while node is not after:
                following = node.next
                node.next = previous
                previous, node = node, following
            before.next = previous
            before = first
