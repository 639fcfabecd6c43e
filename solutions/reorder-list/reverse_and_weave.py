class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        middle, fast = head, head.next
        while fast and fast.next:
            middle, fast = middle.next, fast.next.next

        rest, back = middle.next, None
        middle.next = None
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following

        front = head
        while back:
            next_front, next_back = front.next, back.next
            front.next, back.next = back, next_front
            front, back = next_front, next_back
