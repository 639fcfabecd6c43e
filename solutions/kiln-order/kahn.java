import java.util.ArrayList;
import java.util.List;

class Solution {
    // Fire a pot once no rule holds it back. Pots on or behind a cycle never become free.
    public int[] firingOrder(int n, int[][] rules) {
        List<List<Integer>> later = new ArrayList<>();
        for (int pot = 0; pot < n; pot++) {
            later.add(new ArrayList<>());
        }
        int[] heldBy = new int[n];
        for (int[] rule : rules) {
            later.get(rule[0]).add(rule[1]);
            heldBy[rule[1]]++;
        }

        // The order grows as it is read, so it serves as the queue.
        int[] order = new int[n];
        int freed = 0;
        for (int pot = 0; pot < n; pot++) {
            if (heldBy[pot] == 0) {
                order[freed++] = pot;
            }
        }
        for (int fired = 0; fired < freed; fired++) {
            for (int late : later.get(order[fired])) {
                if (--heldBy[late] == 0) {
                    order[freed++] = late;
                }
            }
        }
        return freed == n ? order : new int[0];
    }
}
