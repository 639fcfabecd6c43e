from typing import Optional


class Solution:
    def cloneGraph(self, node: Optional["Node"]) -> Optional["Node"]:
        copies: dict[Node, Node] = {}

        def clone(original: "Node") -> "Node":
            if original not in copies:
                # Stored before its neighbours are copied, since they lead back here.
                copies[original] = Node(original.val)
                copies[original].neighbors = [clone(other) for other in original.neighbors]
            return copies[original]

        return clone(node) if node else None
