class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int none = INT_MAX / 2; // Leaves room to add a price.
        vector<int> prices(n, none);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            const vector<int> before = prices; // Reading from a copy adds just one flight a round.
            for (const auto& flight : flights) {
                prices[flight[1]] = min(prices[flight[1]], before[flight[0]] + flight[2]);
            }
        }
        return prices[dst] == none ? -1 : prices[dst];
    }
};
