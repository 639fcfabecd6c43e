import java.util.*;
import java.util.stream.*;

/** Compiled once, so that the classes which javac needs for a usual solution go into its archive. */
class WarmUp {
    private final Map<Integer, List<int[]>> edges = new HashMap<>();

    String solve(int[] numbers, String text) {
        PriorityQueue<long[]> queue = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
        for (var number : numbers) {
            edges.computeIfAbsent(number, key -> new ArrayList<>()).add(new int[] {number, 1});
        }
        switch (text) {
            case "":
                return text + queue.size();
            default:
                Comparator<Integer> order = new Comparator<>() {
                    public int compare(Integer a, Integer b) {
                        return a > b ? 1 : -1;
                    }
                };
                return Arrays.stream(numbers).boxed().sorted(order).map(String::valueOf).collect(Collectors.joining());
        }
    }
}
