//! Tries both hosts for each game, and turns back once a team can no longer be balanced.

/// `teams` has each team's home games less its away games, and the number of its games still open.
fn choose(games: &[[usize; 2]], teams: &mut [(i32, i32)], hosts: &mut Vec<usize>) -> bool {
    let Some(&[a, b]) = games.get(hosts.len()) else { return true };
    for (host, guest) in [(a, b), (b, a)] {
        let before = (teams[host], teams[guest]);
        teams[host] = (before.0 .0 + 1, before.0 .1 - 1);
        teams[guest] = (before.1 .0 - 1, before.1 .1 - 1);
        hosts.push(host);
        if [teams[a], teams[b]].iter().all(|(lead, open)| lead.abs() <= open + 1)
            && choose(games, teams, hosts)
        {
            return true;
        }
        hosts.pop();
        (teams[host], teams[guest]) = before;
    }
    false
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let games: Vec<_> = (0..m).map(|_| [next(), next()]).collect();
    let (mut teams, mut hosts) = (vec![(0, 0); n + 1], Vec::new());
    games.iter().flatten().for_each(|&team| teams[team].1 += 1);
    choose(&games, &mut teams, &mut hosts);
    hosts.iter().for_each(|host| println!("{host}"));
}
