// expect: wrong_answer
// compares Integer objects with ==, which holds only up to 127
// proof: ["a" * 300, "a" * 200]
class Solution {
    public int shortestClipping(String s, String t) {
        Map<Character, Integer> need = new HashMap<>(), have = new HashMap<>();
        for (char c : t.toCharArray()) need.merge(c, 1, Integer::sum);
        int met = 0, left = 0, best = Integer.MAX_VALUE;
        for (int right = 0; right < s.length(); right++) {
            char c = s.charAt(right);
            have.merge(c, 1, Integer::sum);
            if (have.get(c) == need.get(c)) met++;
            while (met == need.size()) {
                best = Math.min(best, right - left + 1);
                char gone = s.charAt(left++);
                have.merge(gone, -1, Integer::sum);
                if (need.containsKey(gone) && have.get(gone) < need.get(gone)) met--;
            }
        }
        return best == Integer.MAX_VALUE ? 0 : best;
    }
}
