import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public List<List<String>> matchBracelets(String[] bracelets) {
        Map<String, List<String>> designs = new HashMap<>();
        for (String bracelet : bracelets) {
            designs.computeIfAbsent(leastSpelling(bracelet), key -> new ArrayList<>()).add(bracelet);
        }
        return new ArrayList<>(designs.values());
    }

    // Bracelets of one design have the same set of spellings, so the least of them names the design.
    private String leastSpelling(String bracelet) {
        int size = bracelet.length();
        String twice = bracelet.repeat(2), least = bracelet;
        for (String side : List.of(twice, new StringBuilder(twice).reverse().toString())) {
            for (int start = 0; start < size; start++) {
                String spelling = side.substring(start, start + size);
                if (spelling.compareTo(least) < 0) {
                    least = spelling;
                }
            }
        }
        return least;
    }
}
