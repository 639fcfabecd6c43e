# Reverse each climb as it is walked. Its first wagon becomes the tail that the next climb hangs on.
def reverseClimbs(head):
    anchor = tail = ListNode()
    while head:
        first, front = head, None
        while head and (front is None or head.val > front.val):
            following = head.next
            head.next = front
            front, head = head, following
        tail.next = front
        tail = first
    return anchor.next
