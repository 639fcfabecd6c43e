class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for at, (gain, loss) in enumerate(zip(gas, cost)):
            tank += gain - loss
            if tank < 0:  # No station from start to here can do better.
                start, tank = at + 1, 0
        return start
