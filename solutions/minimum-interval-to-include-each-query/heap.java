class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, at -> at);
        Arrays.sort(order, Comparator.comparingInt(at -> queries[at]));

        PriorityQueue<int[]> begun = new PriorityQueue<>(Comparator.comparingInt(one -> one[1] - one[0]));
        int[] answers = new int[queries.length];
        int next = 0;
        for (int at : order) {
            while (next < intervals.length && intervals[next][0] <= queries[at]) begun.add(intervals[next++]);
            while (!begun.isEmpty() && begun.peek()[1] < queries[at]) begun.poll();
            answers[at] = begun.isEmpty() ? -1 : begun.peek()[1] - begun.peek()[0] + 1;
        }
        return answers;
    }
}
