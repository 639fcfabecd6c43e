class Solution {
    public List<Integer> partitionLabels(String s) {
        int[] last = new int[26];
        for (int at = 0; at < s.length(); at++) last[s.charAt(at) - 'a'] = at;

        List<Integer> lengths = new ArrayList<>();
        for (int at = 0, start = 0, end = 0; at < s.length(); at++) {
            end = Math.max(end, last[s.charAt(at) - 'a']);
            if (at == end) { // No letter so far occurs again.
                lengths.add(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
}
