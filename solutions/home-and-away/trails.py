# Teams are nodes and games are edges. A walk that passes through a team gives it one home game and
# one away. Walks from odd teams end at other odd teams, and after those every walk is a cycle.
import sys


def main():
    n, m, *teams = map(int, sys.stdin.read().split())
    games_of = [[] for _ in range(n + 1)]
    for index, team in enumerate(teams):
        games_of[team].append(index // 2)
    is_odd = [len(games) % 2 == 1 for games in games_of]
    hosts = [0] * m

    def walk(team):
        while games_of[team]:
            game = games_of[team].pop()
            if not hosts[game]:
                hosts[game] = team
                team = teams[2 * game] + teams[2 * game + 1] - team
        return team

    for team in range(1, n + 1):
        if is_odd[team]:
            is_odd[walk(team)] = False
    for team in range(1, n + 1):
        walk(team)
    print(" ".join(map(str, hosts)))


if __name__ == "__main__":
    main()
