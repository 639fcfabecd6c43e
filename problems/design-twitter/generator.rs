//! Few users for the number of calls, so that feeds fill up and the same pairs come again.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(2) as usize - 1;
    let is_large = count > 600;
    let mut users: Vec<usize> = (1..=500).collect();
    toolkit::random::shuffle(&mut users, &mut below);
    users.truncate(if is_large { 500 } else { 2 + below(2 + count / 40) });
    let mut ids: Vec<usize> = (0..=10_000).collect();
    toolkit::random::shuffle(&mut ids, &mut below);
    // Feeds are rare in a long run, since the known task accepts reading every tweet for each one.
    let feed_odds = if is_large { 100 } else { 4 };
    let (mut calls, mut arguments) = (vec!["Twitter"], vec![vec![]]);
    for i in 0..count {
        let first = below(users.len());
        let (user, other) = (users[first], users[(first + 1 + below(users.len() - 1)) % users.len()]);
        let (call, values) = match below(10) {
            _ if i + 1 == count || below(feed_odds) == 0 => ("getNewsFeed", vec![user]),
            0..=5 if !ids.is_empty() => ("postTweet", vec![user, ids.pop().expect("an id")]),
            0..=8 => ("follow", vec![user, other]),
            _ => ("unfollow", vec![user, other]),
        };
        calls.push(call);
        arguments.push(values);
    }
    format!("[{calls:?},{arguments:?}]")
}
