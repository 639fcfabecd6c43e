import math


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [math.inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            before = prices[:]  # Reading from a copy adds just one flight a round.
            for origin, destination, price in flights:
                if before[origin] + price < prices[destination]:
                    prices[destination] = before[origin] + price
            if prices == before:
                break
        return -1 if prices[dst] == math.inf else prices[dst]
