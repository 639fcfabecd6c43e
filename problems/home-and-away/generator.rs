//! Usage: generator SEED [TEAMS GAMES any|leagues|rivals]. The counts are upper limits, which an even seed reaches.

fn main() {
    let given: Vec<_> = std::env::args().skip(1).collect();
    let number =
        |index: usize, usual: usize| given.get(index).map_or(usual, |word| word.parse().expect("a number"));
    let (seed, teams, games) = (number(0, 0), number(1, 6), number(2, 10));
    let mut below = toolkit::random::source(seed as u64);
    let (n, m) = if seed % 2 == 0 { (teams, games) } else { (2 + below(teams - 1), 1 + below(games)) };
    let mut text = format!("{n} {m}\n");
    for _ in 0..m {
        // A game is between two of `count` teams in a row.
        let (first, count) = match given.get(3).map(String::as_str) {
            Some("leagues") if n >= 3 => (1 + 3 * below(n / 3), 3),
            Some("rivals") => (n - 1, 2),
            _ => (1, n),
        };
        let one = below(count);
        text += &format!("{} {}\n", first + one, first + (one + 1 + below(count - 1)) % count);
    }
    print!("{text}");
}
