class Twitter {
    private static class Tweet {
        final int id, time;
        final Tweet previous; // By the same author.

        Tweet(int id, int time, Tweet previous) {
            this.id = id;
            this.time = time;
            this.previous = previous;
        }
    }

    private final Map<Integer, Tweet> newest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followees = new HashMap<>();
    private int clock = 0;

    public void postTweet(int userId, int tweetId) {
        newest.put(userId, new Tweet(tweetId, clock++, newest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        PriorityQueue<Tweet> heap = new PriorityQueue<>((a, b) -> Integer.compare(b.time, a.time));
        if (newest.containsKey(userId)) heap.add(newest.get(userId));
        for (int author : followeesOf(userId)) {
            if (newest.containsKey(author)) heap.add(newest.get(author));
        }
        List<Integer> feed = new ArrayList<>();
        while (feed.size() < 10 && !heap.isEmpty()) {
            Tweet tweet = heap.poll();
            feed.add(tweet.id);
            if (tweet.previous != null) heap.add(tweet.previous);
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followeesOf(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followeesOf(followerId).remove(followeeId);
    }

    private Set<Integer> followeesOf(int userId) {
        return followees.computeIfAbsent(userId, unused -> new HashSet<>());
    }
}
