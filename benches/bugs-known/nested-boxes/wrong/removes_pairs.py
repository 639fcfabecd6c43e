# expect: time_limit
# Removes pairs until none is left.
class Solution:
    def isPacked(self, s):
        while "()" in s or "[]" in s or "{}" in s:
            s = s.replace("()", "").replace("[]", "").replace("{}", "")
        return s == ""
