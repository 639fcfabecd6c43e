//! Walks only from the teams with an odd number of games.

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
    let mut is_odd: Vec<_> = games_of.iter().map(|own| own.len() % 2 == 1).collect();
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
        if is_odd[team] {
            is_odd[walk(team)] = false;
        }
    }
    println!("{}", hosts.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
}
