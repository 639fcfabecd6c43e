class Solution:
    def longestMirror(self, s: str) -> int:
        t = "^#" + "#".join(s) + "#$"
        radius = [0] * len(t)
        centre = right = 0
        for i in range(1, len(t) - 1):
            r = min(right - i, radius[2 * centre - i]) if i < right else 0
            while t[i + r + 1] == t[i - r - 1]:
                r += 1
            radius[i] = r
            if i + r > right:
                centre, right = i, i + r
        return max(radius)
