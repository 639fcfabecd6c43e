# expect: wrong_answer
# finds nodes by value, so equal heads overwrite each other
# proof: [[[1, 3], [1, 2]]]
from heapq import heappop, heappush
from typing import List, Optional


class Solution:
    def mergeAll(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        heads = {node.val: node for node in lists if node}
        heap = sorted(heads)
        tail = start = ListNode(0)
        while heap:
            tail.next = heads.pop(heappop(heap))
            tail = tail.next
            if tail.next:
                if tail.next.val not in heads:
                    heappush(heap, tail.next.val)
                heads[tail.next.val] = tail.next
        return start.next
