class TimeMap {
    private static class Version {
        final int time;
        final String value;

        Version(int time, String value) {
            this.time = time;
            this.value = value;
        }
    }

    private final Map<String, List<Version>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        histories.computeIfAbsent(key, unused -> new ArrayList<>()).add(new Version(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Version> history = histories.getOrDefault(key, List.of());
        int low = 0, high = history.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (history.get(middle).time <= timestamp) low = middle + 1;
            else high = middle;
        }
        return low == 0 ? "" : history.get(low - 1).value;
    }
}
