import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

class Solution {
    public int[][] lonePeriods(int[][] shifts) {
        Map<Integer, Integer> changes = new TreeMap<>();
        for (int[] shift : shifts) {
            changes.merge(shift[0], 1, Integer::sum);
            changes.merge(shift[1], -1, Integer::sum);
        }
        // A handover nets to zero, so it does not end a period.
        changes.values().removeIf(change -> change == 0);

        List<int[]> periods = new ArrayList<>();
        int onDuty = 0, since = 0;
        for (Map.Entry<Integer, Integer> change : changes.entrySet()) {
            if (onDuty == 1) {
                periods.add(new int[] {since, change.getKey()});
            }
            onDuty += change.getValue();
            since = change.getKey();
        }
        return periods.toArray(new int[0][]);
    }
}
