class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:  # The outer loop, so that each payment is built in one order only.
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
