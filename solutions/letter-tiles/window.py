from collections import Counter


# Slide a window. A letter's spare count goes below zero once blanks have to cover it.
def longestSpelling(text, tiles, blanks):
    spare = Counter(tiles)
    start = best_start = best_length = 0
    for end, letter in enumerate(text, 1):
        spare[letter] -= 1
        if spare[letter] < 0:
            blanks -= 1
        while blanks < 0:
            if spare[text[start]] < 0:
                blanks += 1
            spare[text[start]] += 1
            start += 1
        if end - start > best_length:
            best_start, best_length = start, end - start
    return text[best_start : best_start + best_length]
