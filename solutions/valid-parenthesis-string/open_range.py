class Solution:
    def checkValidString(self, s: str) -> bool:
        low = high = 0  # The range of possible counts of open brackets.
        for symbol in s:
            low += 1 if symbol == "(" else -1
            high += -1 if symbol == ")" else 1
            if high < 0:
                return False
            low = max(low, 0)  # Choices that closed too much have failed.
        return low == 0
