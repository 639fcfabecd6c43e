# A heap for each side, by price and then arrival. A filled or cancelled order has 0 tonnes left,
# and stays in its heap until it comes to the top.
import heapq
from collections import defaultdict


class GrainExchange:
    def __init__(self):
        self.heaps = {"buy": [], "sell": []}
        self.levels = {}
        self.left = {}
        self.tonnes_at = defaultdict(int)

    def place(self, id, side, price, tonnes):
        other = "sell" if side == "buy" else "buy"
        trades = []
        while tonnes > 0:
            offer = self.best(other)
            if offer == -1 or (price < offer if side == "buy" else price > offer):
                break
            waiting = self.heaps[other][0][2]
            traded = min(tonnes, self.left[waiting])
            self._take(waiting, traded)
            tonnes -= traded
            trades.append([waiting, offer, traded])
        heapq.heappush(self.heaps[side], (-price if side == "buy" else price, len(self.left), id))
        self.levels[id] = (side, price)
        self.left[id] = tonnes
        self.tonnes_at[side, price] += tonnes
        return trades

    def cancel(self, id):
        tonnes = self.left[id]
        self._take(id, tonnes)
        return tonnes

    def best(self, side):
        heap = self.heaps[side]
        while heap and self.left[heap[0][2]] == 0:
            heapq.heappop(heap)
        return abs(heap[0][0]) if heap else -1

    def depth(self, side, price):
        return self.tonnes_at[side, price]

    def _take(self, id, tonnes):
        self.left[id] -= tonnes
        self.tonnes_at[self.levels[id]] -= tonnes
