# expect: time_limit
# merges the lists into the result one by one
# proof: [[[j * 10**4 + i for j in range(10)] for i in range(10**4)]]
from typing import List, Optional


class Solution:
    def mergeAll(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        merged = None
        for other in lists:
            tail = start = ListNode(0)
            while merged and other:
                if merged.val <= other.val:
                    tail.next = merged
                    merged = merged.next
                else:
                    tail.next = other
                    other = other.next
                tail = tail.next
            tail.next = merged or other
            merged = start.next
        return merged
