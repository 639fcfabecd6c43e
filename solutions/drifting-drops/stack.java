import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class Solution {
    // Drops that slide right wait on a stack. One that slides left meets them from the top down.
    public List<Long> remainingDrops(int[] volume, String heading) {
        List<Long> remaining = new ArrayList<>();
        Deque<Long> waiting = new ArrayDeque<>();
        for (int i = 0; i < volume.length; i++) {
            long drop = volume[i];
            if (heading.charAt(i) == 'R') {
                waiting.addLast(drop);
                continue;
            }
            while (!waiting.isEmpty() && waiting.getLast() < drop) {
                drop += waiting.removeLast();
            }
            if (waiting.isEmpty()) {
                remaining.add(drop);
            } else {
                long met = waiting.removeLast();
                if (met > drop) {
                    waiting.addLast(met + drop);
                }
            }
        }
        remaining.addAll(waiting);
        return remaining;
    }
}
