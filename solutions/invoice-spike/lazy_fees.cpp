#include <bits/stdc++.h>
using namespace std;

// A fee is noted only on the highest invoice that it reaches, and moves down when that one leaves.
class InvoiceSpike {
    struct Invoice {
        long long amount, fee;
    };
    vector<Invoice> spike;
    long long total = 0;

public:
    void add(int amount) {
        spike.push_back({amount, 0});
        total += amount;
    }

    void surcharge(int k, int fee) {
        int reached = min<int>(k, spike.size());
        if (reached == 0) return;
        spike[reached - 1].fee += fee;
        total += 1LL * reached * fee;
    }

    long long settle() {
        if (spike.empty()) return -1;
        auto [amount, fee] = spike.back();
        spike.pop_back();
        if (!spike.empty()) spike.back().fee += fee;
        total -= amount + fee;
        return amount + fee;
    }

    long long owed() { return total; }
};
