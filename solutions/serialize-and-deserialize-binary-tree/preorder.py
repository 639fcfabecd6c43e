class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        items = []
        stack = [root]
        while stack:
            node = stack.pop()
            if node:
                items.append(str(node.val))
                stack += node.right, node.left
            else:
                items.append("#")
        return ",".join(items)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        items = iter(data.split(","))

        def read() -> Optional[TreeNode]:
            item = next(items)
            if item == "#":
                return None
            node = TreeNode(int(item))
            node.left = read()
            node.right = read()
            return node

        return read()
