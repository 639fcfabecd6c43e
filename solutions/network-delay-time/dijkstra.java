class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int node = 0; node <= n; node++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);

        Set<Integer> settled = new HashSet<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, k});
        while (!heap.isEmpty()) {
            int[] arrival = heap.poll();
            int time = arrival[0], node = arrival[1];
            if (!settled.add(node)) continue;
            if (settled.size() == n) return time;
            for (int[] link : links.get(node)) {
                if (!settled.contains(link[1])) heap.add(new int[] {time + link[2], link[1]});
            }
        }
        return -1;
    }
}
