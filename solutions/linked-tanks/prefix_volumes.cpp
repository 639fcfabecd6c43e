#include <bits/stdc++.h>
using namespace std;

// Between two floors the water rises over a fixed area. Bisect on the volume below each floor.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<pair<int, int>> tanks(n);
    for (auto& [height, ownArea] : tanks) cin >> height >> ownArea;
    sort(tanks.begin(), tanks.end());

    vector<long long> below(n), area(n);
    area[0] = tanks[0].second;
    for (int i = 1; i < n; i++) {
        below[i] = below[i - 1] + area[i - 1] * (tanks[i].first - tanks[i - 1].first);
        area[i] = area[i - 1] + tanks[i].second;
    }

    cout << fixed << setprecision(8);
    while (q--) {
        long long volume;
        cin >> volume;
        int last = lower_bound(below.begin(), below.end(), volume) - below.begin() - 1;
        cout << tanks[last].first + double(volume - below[last]) / area[last] << '\n';
    }
}
