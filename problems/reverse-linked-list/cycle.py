"""Never clears the link of the old head."""


def reverseList(head):
    if not head:
        return None
    previous, node = head, head.next
    while node:
        following = node.next
        node.next = previous
        previous, node = node, following
    return previous
