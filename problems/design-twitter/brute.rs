//! Reads one log of all the tweets backward.

#[derive(Default)]
struct Twitter {
    log: Vec<(i32, i32)>,
    follows: HashSet<(i32, i32)>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let is_shown = |author| author == user_id || self.follows.contains(&(user_id, author));
        self.log.iter().rev().filter(|tweet| is_shown(tweet.0)).take(10).map(|tweet| tweet.1).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.follows.insert((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.follows.remove(&(follower_id, followee_id));
    }
}
