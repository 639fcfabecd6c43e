import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    // Each further filter on a chimney removes less, so always fit the one that removes most.
    public double leastSoot(double[] soot, int[] percent, int filters) {
        double[] left = soot.clone();
        Queue<Integer> heap =
                new PriorityQueue<>((a, b) -> Double.compare(left[b] * percent[b], left[a] * percent[a]));
        for (int chimney = 0; chimney < left.length; chimney++) {
            heap.add(chimney);
        }
        for (int fitted = 0; fitted < filters; fitted++) {
            int chimney = heap.poll();
            left[chimney] -= left[chimney] * percent[chimney] / 100;
            heap.add(chimney);
        }
        return Arrays.stream(left).sum();
    }
}
