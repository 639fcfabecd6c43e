class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int at = digits.size() - 1; at >= 0; at--) {
            if (digits[at] < 9) {
                digits[at]++;
                return digits;
            }
            digits[at] = 0;
        }
        digits.insert(digits.begin(), 1); // They were all nines.
        return digits;
    }
};
