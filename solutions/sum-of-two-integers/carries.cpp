class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = a, carries = b; // Shifting a negative int is undefined before C++20.
        while (carries != 0) {
            unsigned next = (sum & carries) << 1;
            sum ^= carries;
            carries = next;
        }
        return sum;
    }
};
