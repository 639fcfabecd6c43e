class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits = {letter: 0 for word in words for letter in word}
        later: dict[str, list[str]] = {letter: [] for letter in waits}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    later[a].append(b)
                    waits[b] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""

        order = [letter for letter, count in waits.items() if count == 0]
        for letter in order:  # The order grows as we go, and so serves as the queue.
            for follower in later[letter]:
                waits[follower] -= 1
                if waits[follower] == 0:
                    order.append(follower)
        return "".join(order) if len(order) == len(waits) else ""
