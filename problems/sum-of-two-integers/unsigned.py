"""Masks to 32 bits, and never restores the sign."""


def getSum(a, b):
    mask = 0xFFFFFFFF
    while b:
        a, b = (a ^ b) & mask, ((a & b) << 1) & mask
    return a
