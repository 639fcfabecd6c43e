class Node:
    def __init__(self) -> None:
        self.children: dict[str, "Node"] = {}
        self.word: Optional[str] = None


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = Node()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found = []

        def walk(row: int, column: int, parent: Node) -> None:
            letter = board[row][column]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = None
            board[row][column] = "#"
            for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    walk(r, c, node)
            board[row][column] = letter
            if not node.children:  # Nothing is left to find down here.
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root.children:
                    walk(row, column, root)
        return found
