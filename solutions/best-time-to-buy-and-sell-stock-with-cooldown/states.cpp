class Solution {
public:
    int maxProfit(vector<int>& prices) {
        // The best balance with a share, just after a sale, and when free to buy.
        int holding = -prices[0], sold = 0, idle = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            holding = max(holding, idle - price);
            idle = max(idle, sold);
            sold = soldToday;
        }
        return max(sold, idle);
    }
};
