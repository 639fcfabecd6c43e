"""Adds one number as many times as the other says."""


def multiply(num1, num2):
    total, addend = 0, int(num1)
    for _ in range(int(num2)):
        total += addend
    return str(total)
