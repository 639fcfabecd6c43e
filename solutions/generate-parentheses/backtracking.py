class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []

        def extend(text: str, opened: int, closed: int) -> None:
            if closed == n:
                found.append(text)
            if opened < n:
                extend(text + "(", opened + 1, closed)
            if closed < opened:
                extend(text + ")", opened, closed + 1)

        extend("", 0, 0)
        return found
