import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    // latest[port] is the last moment at which one can be there and still get home.
    // It only falls along a route taken backwards, so Dijkstra's method applies, latest first.
    public long latestDeparture(int n, int[][] ferries, long deadline) {
        List<List<int[]>> arriving = new ArrayList<>();
        for (int port = 0; port < n; port++) {
            arriving.add(new ArrayList<>());
        }
        for (int[] ferry : ferries) {
            arriving.get(ferry[1]).add(ferry);
        }

        long[] latest = new long[n];
        Arrays.fill(latest, -1);
        latest[n - 1] = deadline;
        Queue<long[]> heap = new PriorityQueue<>((a, b) -> Long.compare(b[0], a[0]));
        heap.add(new long[] {deadline, n - 1});
        while (!heap.isEmpty()) {
            long[] top = heap.poll();
            long time = top[0];
            int port = (int) top[1];
            if (time < latest[port]) {
                continue;
            }
            for (int[] ferry : arriving.get(port)) {
                int origin = ferry[0], first = ferry[2], period = ferry[3], duration = ferry[4];
                long slack = time - duration - first;
                if (slack < 0) {
                    continue;
                }
                long sails = first + slack / period * period;
                if (sails > latest[origin]) {
                    latest[origin] = sails;
                    heap.add(new long[] {sails, origin});
                }
            }
        }
        return latest[0];
    }
}
