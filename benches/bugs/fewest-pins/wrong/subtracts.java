// expect: wrong_answer
// a comparator that subtracts, and overflows
// proof: [[[-2 * 10**9, -2 * 10**9 + 5], [2 * 10**9, 2 * 10**9 + 5]]]
class Solution {
    public int fewestPins(int[][] strips) {
        Arrays.sort(strips, (a, b) -> a[1] - b[1]);
        int pins = 1, last = strips[0][1];
        for (int[] strip : strips) {
            if (strip[0] > last) {
                pins++;
                last = strip[1];
            }
        }
        return pins;
    }
}
