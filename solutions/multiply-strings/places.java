class Solution {
    public String multiply(String num1, String num2) {
        int m = num1.length(), n = num2.length();
        int[] places = new int[m + n]; // The first is only for the last carry.
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) places[i + j + 1] += (num1.charAt(i) - '0') * (num2.charAt(j) - '0');
        }
        for (int at = m + n - 1; at > 0; at--) {
            places[at - 1] += places[at] / 10;
            places[at] %= 10;
        }
        StringBuilder product = new StringBuilder();
        for (int digit : places) {
            if (digit > 0 || product.length() > 0) product.append(digit);
        }
        return product.length() == 0 ? "0" : product.toString();
    }
}
