import java.util.HashMap;
import java.util.Map;

class Solution {
    // A stretch averages `level` exactly when the running surplus over `level` is equal at its two ends.
    public long levelStretches(int[] heights, int level) {
        Map<Long, Integer> seen = new HashMap<>();
        seen.put(0L, 1);
        long surplus = 0, stretches = 0;
        for (int height : heights) {
            surplus += height - level;
            stretches += seen.getOrDefault(surplus, 0);
            seen.merge(surplus, 1, Integer::sum);
        }
        return stretches;
    }
}
