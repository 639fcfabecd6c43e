from collections import defaultdict


# Bracelets of one design have the same set of spellings, so the least of them names the design.
def matchBracelets(bracelets):
    designs = defaultdict(list)
    for bracelet in bracelets:
        size = len(bracelet)
        twice = bracelet * 2
        spellings = [side[start : start + size] for side in (twice, twice[::-1]) for start in range(size)]
        designs[min(spellings)].append(bracelet)
    return list(designs.values())
