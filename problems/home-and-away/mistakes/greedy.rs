//! Gives each game to the team that is further behind in home games.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next());
    let (mut lead, mut hosts) = (vec![0; n + 1], Vec::new());
    for _ in 0..m {
        let (a, b) = (next(), next());
        let (host, guest) = if lead[a] <= lead[b] { (a, b) } else { (b, a) };
        lead[host] += 1;
        lead[guest] -= 1;
        hosts.push(host.to_string());
    }
    println!("{}", hosts.join(" "));
}
