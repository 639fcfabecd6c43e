class Solution {
    public boolean isValid(String s) {
        Deque<Character> due = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            int kind = "([{".indexOf(bracket);
            if (kind >= 0) due.push(")]}".charAt(kind));
            else if (due.isEmpty() || due.pop() != bracket) return false;
        }
        return due.isEmpty();
    }
}
