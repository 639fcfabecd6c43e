class KthLargest {
    size_t k;
    priority_queue<int, vector<int>, greater<int>> largest;

public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (int value : nums) add(value);
    }

    int add(int val) {
        largest.push(val);
        if (largest.size() > k) largest.pop();
        return largest.top();
    }
};
