class Solution {
public:
    string multiply(string num1, string num2) {
        int m = num1.size(), n = num2.size();
        vector<int> places(m + n); // The first is only for the last carry.
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) places[i + j + 1] += (num1[i] - '0') * (num2[j] - '0');
        }
        for (int at = m + n - 1; at > 0; at--) {
            places[at - 1] += places[at] / 10;
            places[at] %= 10;
        }
        string product;
        for (int digit : places) {
            if (digit > 0 || !product.empty()) product += char('0' + digit);
        }
        return product.empty() ? "0" : product;
    }
};
