class LRUCache {
    size_t capacity;
    list<pair<int, int>> entries;  // Keys and values, from the oldest to the newest.
    unordered_map<int, list<pair<int, int>>::iterator> places;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = places.find(key);
        if (found == places.end()) return -1;
        entries.splice(entries.end(), entries, found->second);
        return found->second->second;
    }

    void put(int key, int value) {
        if (auto found = places.find(key); found != places.end()) entries.erase(found->second);
        places[key] = entries.emplace(entries.end(), key, value);
        if (entries.size() > capacity) {
            places.erase(entries.front().first);
            entries.pop_front();
        }
    }
};
