# expect: time_limit
# Tries each pair within the window.
class Solution:
    def hasClosePair(self, readings, window, gap):
        for i in range(len(readings)):
            for j in range(i + 1, min(len(readings), i + window + 1)):
                if abs(readings[i] - readings[j]) <= gap:
                    return True
        return False
