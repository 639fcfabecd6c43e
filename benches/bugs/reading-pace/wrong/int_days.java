// expect: wrong_answer
// adds up the days in 32 bits
// proof: [[9 * 10**8] * 3, 10**9]
class Solution {
    public int slowestPace(int[] pages, int d) {
        int low = 1, high = 0;
        for (int x : pages) high = Math.max(high, x);
        while (low <= high) {
            int pace = low + (high - low) / 2;
            int days = 0;
            for (int x : pages) days += (x - 1) / pace + 1;
            if (days <= d) high = pace - 1;
            else low = pace + 1;
        }
        return low;
    }
}
