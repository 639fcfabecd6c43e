class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        reachable = [True] * (len(s2) + 1)  # Whether s1[:i] and s2[:j] merge into s3[:i + j].
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                if i or j:
                    letter = s3[i + j - 1]
                    from_first = i > 0 and reachable[j] and s1[i - 1] == letter
                    from_second = j > 0 and reachable[j - 1] and s2[j - 1] == letter
                    reachable[j] = from_first or from_second
        return reachable[-1]
