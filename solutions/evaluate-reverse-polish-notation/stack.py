import operator


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        operations = {
            "+": operator.add,
            "-": operator.sub,
            "*": operator.mul,
            "/": lambda left, right: int(left / right),  # // would round down.
        }
        values: list[int] = []
        for token in tokens:
            if token in operations:
                right, left = values.pop(), values.pop()
                values.append(operations[token](left, right))
            else:
                values.append(int(token))
        return values[0]
