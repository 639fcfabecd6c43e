import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    // A day's spans start and end strictly between the nearest days on each side that are at least as busy.
    public long[] recordSpans(int[] visitors) {
        int n = visitors.length;
        long[] spans = new long[n];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int day = 0; day < n; day++) {
            while (!stack.isEmpty() && visitors[stack.peek()] < visitors[day]) {
                stack.pop();
            }
            spans[day] = day - (stack.isEmpty() ? -1 : stack.peek());
            stack.push(day);
        }
        stack.clear();
        for (int day = n - 1; day >= 0; day--) {
            while (!stack.isEmpty() && visitors[stack.peek()] < visitors[day]) {
                stack.pop();
            }
            spans[day] *= (stack.isEmpty() ? n : stack.peek()) - day;
            stack.push(day);
        }
        return spans;
    }
}
