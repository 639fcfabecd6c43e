class TimeMap {
    unordered_map<string, vector<pair<int, string>>> histories;

public:
    void set(string key, string value, int timestamp) { histories[key].emplace_back(timestamp, move(value)); }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const auto& history = found->second;
        auto later = partition_point(history.begin(), history.end(),
                                     [&](const auto& entry) { return entry.first <= timestamp; });
        return later == history.begin() ? "" : prev(later)->second;
    }
};
