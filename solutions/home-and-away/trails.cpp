#include <bits/stdc++.h>
using namespace std;

// Teams are nodes and games are edges. A walk that passes through a team gives it one home game and
// one away. Walks from odd teams end at other odd teams, and after those every walk is a cycle.
int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> gamesOf(n + 1);
    for (int game = 0; game < m; game++) {
        int a, b;
        cin >> a >> b;
        gamesOf[a].emplace_back(game, b);
        gamesOf[b].emplace_back(game, a);
    }
    vector<bool> isOdd(n + 1);
    for (int team = 1; team <= n; team++) isOdd[team] = gamesOf[team].size() % 2 == 1;

    vector<int> hosts(m);
    auto walk = [&](int team) {
        while (!gamesOf[team].empty()) {
            auto [game, opponent] = gamesOf[team].back();
            gamesOf[team].pop_back();
            if (hosts[game] == 0) {
                hosts[game] = team;
                team = opponent;
            }
        }
        return team;
    };
    for (int team = 1; team <= n; team++) {
        if (isOdd[team]) isOdd[walk(team)] = false;
    }
    for (int team = 1; team <= n; team++) walk(team);
    for (int host : hosts) cout << host << '\n';
}
