from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]

        groups: dict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                groups[pattern].append(word)

        seen, level, length = {beginWord}, [beginWord], 1
        while level:
            if endWord in seen:
                return length
            following = []
            for word in level:
                for pattern in patterns(word):
                    for other in groups.pop(pattern, []):  # A group is needed only once.
                        if other not in seen:
                            seen.add(other)
                            following.append(other)
            level, length = following, length + 1
        return 0
