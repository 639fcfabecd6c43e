class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0, latest = 0;
        int[] cheapest = new int[n];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        boolean[] inTree = new boolean[n];
        for (int links = 1; links < n; links++) {
            inTree[latest] = true;
            int next = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                int cost = Math.abs(points[i][0] - points[latest][0]) + Math.abs(points[i][1] - points[latest][1]);
                cheapest[i] = Math.min(cheapest[i], cost);
                if (next < 0 || cheapest[i] < cheapest[next]) next = i;
            }
            total += cheapest[next];
            latest = next;
        }
        return total;
    }
}
