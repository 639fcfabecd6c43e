import math


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        outside = {(x, y): math.inf for x, y in points[1:]}  # Each one's cheapest link to the tree.
        x, y = points[0]
        total = 0
        while outside:
            for point, cheapest in outside.items():
                cost = abs(point[0] - x) + abs(point[1] - y)
                if cost < cheapest:
                    outside[point] = cost
            x, y = min(outside, key=outside.get)
            total += outside.pop((x, y))
        return total
