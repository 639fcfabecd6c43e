# expect: time_limit
# counts by walking the whole trie below the prefix
# proof: [["WordBag"] + ["add"] * 50000 + ["countStarting"] * 50000, [[]] + [["a" + "".join(chr(97 + int(d)) for d in f"{i:05}")] for i in range(50000)] + [["a"]] * 50000]
class Node:
    def __init__(self):
        self.children = {}
        self.copies = 0


class WordBag:
    def __init__(self):
        self.root = Node()

    def add(self, word: str) -> None:
        node = self.root
        for c in word:
            if c not in node.children:
                node.children[c] = Node()
            node = node.children[c]
        node.copies += 1

    def discard(self, word: str) -> None:
        node = self._find(word)
        if node and node.copies:
            node.copies -= 1

    def countStarting(self, prefix: str) -> int:
        node = self._find(prefix)
        stack = [node] if node else []
        count = 0
        while stack:
            node = stack.pop()
            count += node.copies
            stack.extend(node.children.values())
        return count

    def _find(self, word: str):
        node = self.root
        for c in word:
            node = node.children.get(c)
            if not node:
                break
        return node
