# expect: time_limit
# walks all k steps around the list
# proof: [list(range(7)), 2 * 10**9]
from typing import Optional


class Solution:
    def turnList(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        if not head:
            return None
        fast = slow = head
        for _ in range(k):
            fast = fast.next or head
        while fast.next:
            fast, slow = fast.next, slow.next
        fast.next = head
        head, slow.next = slow.next, None
        return head
