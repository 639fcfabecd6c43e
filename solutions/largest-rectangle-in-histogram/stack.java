class Solution {
    public int largestRectangleArea(int[] heights) {
        Deque<Integer> rising = new ArrayDeque<>();
        int best = 0;
        for (int i = 0; i <= heights.length; i++) {
            // An extra bar of height 0 empties the stack.
            int bar = i < heights.length ? heights[i] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= bar) {
                int height = heights[rising.pop()];
                int start = rising.isEmpty() ? 0 : rising.peek() + 1;
                best = Math.max(best, height * (i - start));
            }
            rising.push(i);
        }
        return best;
    }
}
