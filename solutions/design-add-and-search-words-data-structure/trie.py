class Node:
    def __init__(self) -> None:
        self.children: dict[str, "Node"] = {}
        self.ends_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        def matches(node: Node, start: int) -> bool:
            for i in range(start, len(word)):
                if word[i] == ".":
                    return any(matches(child, i + 1) for child in node.children.values())
                if word[i] not in node.children:
                    return False
                node = node.children[word[i]]
            return node.ends_word

        return matches(self.root, 0)
