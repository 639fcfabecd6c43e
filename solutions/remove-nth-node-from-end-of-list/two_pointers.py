class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = leader = follower = ListNode(0, head)
        for _ in range(n):
            leader = leader.next
        while leader.next:
            leader, follower = leader.next, follower.next
        follower.next = follower.next.next
        return dummy.next
