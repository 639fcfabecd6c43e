//! Walks from each team in turn, whatever its number of games.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let games: Vec<_> = (0..m).map(|_| [next(), next()]).collect();
    let mut games_of = vec![Vec::new(); n + 1];
    for (game, teams) in games.iter().enumerate() {
        teams.iter().for_each(|&team| games_of[team].push(game));
    }
    let mut hosts = vec![0; m];
    // Follows open games until there is none, and tells where that was.
    let mut walk = |mut team: usize| {
        while let Some(game) = std::iter::from_fn(|| games_of[team].pop()).find(|&game| hosts[game] == 0) {
            hosts[game] = team;
            team = games[game][0] + games[game][1] - team;
        }
        team
    };
    for team in 1..=n {
        while walk(team) != team {}
    }
    println!("{}", hosts.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
}
