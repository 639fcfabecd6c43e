"""One multiplication for each factor."""


def myPow(x, n):
    base, result = (1 / x if n < 0 else x), 1.0
    for _ in range(abs(n)):
        result *= base
    return result
