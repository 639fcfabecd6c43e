class Solution:
    def isValid(self, s: str) -> bool:
        closing = {"(": ")", "[": "]", "{": "}"}
        due: list[str] = []
        for bracket in s:
            if bracket in closing:
                due.append(closing[bracket])
            elif not due or due.pop() != bracket:
                return False
        return not due
