class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        first, second = ([int(digit) for digit in reversed(num)] for num in (num1, num2))
        places = [0] * (len(first) + len(second))  # The lowest place comes first.
        for i, a in enumerate(first):
            for j, b in enumerate(second):
                places[i + j] += a * b
        carry = 0
        for at, total in enumerate(places):
            carry, places[at] = divmod(total + carry, 10)
        return "".join(map(str, reversed(places))).lstrip("0") or "0"
