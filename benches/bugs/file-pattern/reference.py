class Solution:
    def fitsPattern(self, s: str, p: str) -> bool:
        i = j = resume = 0
        star = -1
        while i < len(s):
            if j < len(p) and p[j] in (s[i], "?"):
                i += 1
                j += 1
            elif j < len(p) and p[j] == "*":
                star, resume = j, i
                j += 1
            elif star >= 0:
                resume += 1
                i, j = resume, star + 1
            else:
                return False
        return all(c == "*" for c in p[j:])
