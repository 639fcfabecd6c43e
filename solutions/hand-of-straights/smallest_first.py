class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for first in sorted(counts):
            needed = counts[first]  # Nothing smaller is left, so each of these starts a straight.
            if needed == 0:
                continue
            for card in range(first, first + groupSize):
                if counts[card] < needed:
                    return False
                counts[card] -= needed
        return True
