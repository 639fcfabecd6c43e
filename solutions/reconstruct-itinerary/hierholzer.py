from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        exits = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):  # So pop gives the smallest.
            exits[origin].append(destination)

        stack, trip = ["JFK"], []
        while stack:
            if exits[stack[-1]]:
                stack.append(exits[stack[-1]].pop())
            else:
                trip.append(stack.pop())
        return trip[::-1]
