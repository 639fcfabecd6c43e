class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap(stones.begin(), stones.end());
        while (heap.size() > 1) {
            int rest = heap.top();
            heap.pop();
            rest -= heap.top();
            heap.pop();
            if (rest > 0) heap.push(rest);
        }
        return heap.empty() ? 0 : heap.top();
    }
};
