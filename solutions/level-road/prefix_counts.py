from collections import Counter


# A stretch averages `level` exactly when the running surplus over `level` is equal at its two ends.
def levelStretches(heights, level):
    seen = Counter({0: 1})
    surplus = stretches = 0
    for height in heights:
        surplus += height - level
        stretches += seen[surplus]
        seen[surplus] += 1
    return stretches
