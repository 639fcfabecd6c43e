class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : wordList) {
            for (int i = 0; i < word.length(); i++) {
                groups.computeIfAbsent(pattern(word, i), key -> new ArrayList<>()).add(word);
            }
        }

        Set<String> seen = new HashSet<>(List.of(beginWord));
        Queue<String> queue = new ArrayDeque<>(seen);
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    List<String> group = groups.remove(pattern(word, i)); // It is needed only once.
                    if (group == null) continue;
                    for (String other : group) {
                        if (seen.add(other)) queue.add(other);
                    }
                }
            }
        }
        return 0;
    }

    private String pattern(String word, int i) {
        return word.substring(0, i) + '*' + word.substring(i + 1);
    }
}
