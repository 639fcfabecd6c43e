KEYS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        result: list[str] = []

        def spell(prefix: str) -> None:
            if len(prefix) == len(digits):
                result.append(prefix)
                return
            for letter in KEYS[digits[len(prefix)]]:
                spell(prefix + letter)

        spell("")
        return result
