from typing import Optional


class Solution:
    def turnList(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        if not head:
            return None
        tail, n = head, 1
        while tail.next:
            tail, n = tail.next, n + 1
        tail.next = head
        for _ in range(-k % n):
            tail = tail.next
        head, tail.next = tail.next, None
        return head
