class Twitter {
    unordered_map<int, vector<pair<int, int>>> tweets; // Each user's times and tweet ids.
    unordered_map<int, unordered_set<int>> followees;
    int now = 0;

public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].emplace_back(now++, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> heap; // Time, author and index.
        auto offerBefore = [&](int author, int end) {
            if (end > 0) heap.emplace(tweets[author][end - 1].first, author, end - 1);
        };
        offerBefore(userId, tweets[userId].size());
        for (int author : followees[userId]) offerBefore(author, tweets[author].size());

        vector<int> feed;
        while (feed.size() < 10 && !heap.empty()) {
            auto [time, author, index] = heap.top();
            heap.pop();
            feed.push_back(tweets[author][index].second);
            offerBefore(author, index);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followees[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followees[followerId].erase(followeeId);
    }
};
