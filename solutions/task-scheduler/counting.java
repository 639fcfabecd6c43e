class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        int most = 0, ties = 0;
        for (char task : tasks) most = Math.max(most, ++counts[task - 'A']);
        for (int count : counts) {
            if (count == most) ties++;
        }
        return Math.max(tasks.length, (most - 1) * (n + 1) + ties);
    }
}
