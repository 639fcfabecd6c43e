class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # The best balance with a share, just after a sale, and when free to buy.
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, free)
