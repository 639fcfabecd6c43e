class DetectSquares {
    unordered_map<int, unordered_map<int, int>> columns; // The copies of each point, by x and then y.

    // Looks up without inserting, since count is walking through the maps.
    int copies(int x, int y) const {
        auto column = columns.find(x);
        if (column == columns.end()) return 0;
        auto found = column->second.find(y);
        return found == column->second.end() ? 0 : found->second;
    }

public:
    void add(vector<int> point) { columns[point[0]][point[1]]++; }

    int count(vector<int> point) {
        int x = point[0], y = point[1], squares = 0;
        for (auto [other, number] : columns[x]) {
            int side = other - y;
            if (side == 0) continue; // A square needs an area.
            for (int far : {x - side, x + side}) squares += number * copies(far, y) * copies(far, other);
        }
        return squares;
    }
};
