import heapq
from collections import defaultdict
from itertools import islice


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        timelines = [reversed(self.tweets[author]) for author in self.followees[userId] | {userId}]
        newest_first = heapq.merge(*timelines, reverse=True)  # Lazy, so only ten are popped.
        return [tweet for _, tweet in islice(newest_first, 10)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
