"""Never clears the link of the node that ends up last."""


def reorderList(head):
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    order = [nodes[i // 2] if i % 2 == 0 else nodes[-1 - i // 2] for i in range(len(nodes))]
    for i in range(1, len(order)):
        order[i - 1].next = order[i]
