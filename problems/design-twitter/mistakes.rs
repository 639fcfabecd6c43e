//! The usual mistakes, each as one departure from the same service.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    OrdersById,
    OmitsOwnTweets,
    FollowsTwice,
    HasNoLimit,
    HidesEarlierTweets,
}

#[derive(Default)]
struct Service {
    /// Authors and tweet ids.
    log: Vec<(i32, i32)>,
    /// For a follower and a followee, the length of the log at each `follow`.
    follows: HashMap<(i32, i32), Vec<usize>>,
}

impl Service {
    fn link(&mut self, pair: (i32, i32)) {
        self.follows.entry(pair).or_default().push(self.log.len());
    }

    fn feed(&self, user: i32, slip: Slip) -> Vec<i32> {
        let mut feed = Vec::new();
        for (time, &(author, id)) in self.log.iter().enumerate().rev() {
            let copies = match self.follows.get(&(user, author)) {
                None => usize::from(author == user && slip != Slip::OmitsOwnTweets),
                Some(times) if slip == Slip::FollowsTwice => times.len(),
                Some(times) => usize::from(slip != Slip::HidesEarlierTweets || times[0] <= time),
            };
            feed.resize(feed.len() + copies, id);
        }
        if slip == Slip::OrdersById {
            feed.sort_by_key(|&id| Reverse(id));
        }
        if slip != Slip::HasNoLimit {
            feed.truncate(10);
        }
        feed
    }
}

struct OrdersById(Service);

impl OrdersById {
    fn new() -> Self {
        Self(Service::default())
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.0.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        self.0.feed(user_id, Slip::OrdersById)
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.link((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.follows.remove(&(follower_id, followee_id));
    }
}

struct OmitsOwnTweets(Service);

impl OmitsOwnTweets {
    fn new() -> Self {
        Self(Service::default())
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.0.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        self.0.feed(user_id, Slip::OmitsOwnTweets)
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.link((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.follows.remove(&(follower_id, followee_id));
    }
}

struct FollowsTwice(Service);

impl FollowsTwice {
    fn new() -> Self {
        Self(Service::default())
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.0.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        self.0.feed(user_id, Slip::FollowsTwice)
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.link((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.follows.remove(&(follower_id, followee_id));
    }
}

struct HasNoLimit(Service);

impl HasNoLimit {
    fn new() -> Self {
        Self(Service::default())
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.0.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        self.0.feed(user_id, Slip::HasNoLimit)
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.link((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.follows.remove(&(follower_id, followee_id));
    }
}

struct HidesEarlierTweets(Service);

impl HidesEarlierTweets {
    fn new() -> Self {
        Self(Service::default())
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.0.log.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        self.0.feed(user_id, Slip::HidesEarlierTweets)
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.link((follower_id, followee_id));
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.0.follows.remove(&(follower_id, followee_id));
    }
}
