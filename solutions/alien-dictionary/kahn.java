class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> later = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) later.computeIfAbsent(letter, unused -> new ArrayList<>());
        }
        int[] waits = new int[128];
        for (int i = 1; i < words.length; i++) {
            String first = words[i - 1], second = words[i];
            if (second.startsWith(first)) continue;
            if (first.startsWith(second)) return "";
            int at = 0;
            while (first.charAt(at) == second.charAt(at)) at++;
            later.get(first.charAt(at)).add(second.charAt(at));
            waits[second.charAt(at)]++;
        }

        StringBuilder order = new StringBuilder(); // It serves as the queue too.
        for (char letter : later.keySet()) {
            if (waits[letter] == 0) order.append(letter);
        }
        for (int done = 0; done < order.length(); done++) {
            for (char follower : later.get(order.charAt(done))) {
                if (--waits[follower] == 0) order.append(follower);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
