//! Sorts the last ten tweets of each author.

#[derive(Default)]
struct Twitter {
    /// Each user's times and tweet ids.
    tweets: HashMap<i32, Vec<(u32, i32)>>,
    followees: HashMap<i32, HashSet<i32>>,
    clock: u32,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let authors = self.followees.get(&user_id).into_iter().flatten().chain([&user_id]);
        let lists = authors.filter_map(|author| self.tweets.get(author));
        let mut recent: Vec<_> = lists.flat_map(|list| list.iter().rev().take(10)).collect();
        recent.sort_unstable();
        recent.iter().rev().take(10).map(|tweet| tweet.1).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
