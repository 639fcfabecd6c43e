#include <bits/stdc++.h>
using namespace std;

class GrainExchange {
    struct Order {
        int id;
        bool buys;
        int price, tonnes;
    };
    // The price, negated for a buyer, and the turn of arrival: the least is the best.
    using Rank = pair<int, int>;

    vector<Order> orders;
    unordered_map<int, int> arrivalOf;
    // Index 0 is for the sellers, and 1 for the buyers.
    priority_queue<Rank, vector<Rank>, greater<>> heaps[2];
    unordered_map<int, long long> tonnesAt[2];

    // A heap cannot remove from its middle, so an empty order stays until it comes to the top.
    Order* bestOrder(bool buys) {
        auto& heap = heaps[buys];
        while (!heap.empty() && orders[heap.top().second].tonnes == 0) heap.pop();
        return heap.empty() ? nullptr : &orders[heap.top().second];
    }

    int take(Order& order, int tonnes) {
        order.tonnes -= tonnes;
        tonnesAt[order.buys][order.price] -= tonnes;
        return tonnes;
    }

public:
    vector<vector<int>> place(int id, string side, int price, int tonnes) {
        bool buys = side == "buy";
        vector<vector<int>> trades;
        while (tonnes > 0) {
            Order* waiting = bestOrder(!buys);
            if (!waiting || (buys ? price < waiting->price : price > waiting->price)) break;
            int traded = take(*waiting, min(tonnes, waiting->tonnes));
            tonnes -= traded;
            trades.push_back({waiting->id, waiting->price, traded});
        }
        int arrival = orders.size();
        orders.push_back({id, buys, price, tonnes});
        arrivalOf[id] = arrival;
        heaps[buys].emplace(buys ? -price : price, arrival);
        tonnesAt[buys][price] += tonnes;
        return trades;
    }

    int cancel(int id) {
        Order& order = orders[arrivalOf[id]];
        return take(order, order.tonnes);
    }

    int best(string side) {
        Order* order = bestOrder(side == "buy");
        return order ? order->price : -1;
    }

    long long depth(string side, int price) { return tonnesAt[side == "buy"][price]; }
};
