class Solution:
    def isPacked(self, s: str) -> bool:
        closers, waiting = {"(": ")", "[": "]", "{": "}"}, []
        for bracket in s:
            if bracket in closers:
                waiting.append(closers[bracket])
            elif not waiting or waiting.pop() != bracket:
                return False
        return not waiting
