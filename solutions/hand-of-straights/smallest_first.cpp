class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> counts;
        for (int card : hand) counts[card]++;
        while (!counts.empty()) {
            // Nothing smaller is left, so each of these cards starts a straight.
            auto [first, needed] = *counts.begin();
            for (int card = first; card < first + groupSize; card++) {
                if (counts[card] < needed) return false;
                if ((counts[card] -= needed) == 0) counts.erase(card);
            }
        }
        return true;
    }
};
