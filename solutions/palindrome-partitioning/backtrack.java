class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> result = new ArrayList<>();
        cut(s, 0, new ArrayList<>(), result);
        return result;
    }

    private void cut(String s, int start, List<String> pieces, List<List<String>> result) {
        if (start == s.length()) {
            result.add(new ArrayList<>(pieces));
            return;
        }
        for (int last = start; last < s.length(); last++) {
            if (!isPalindrome(s, start, last)) continue;
            pieces.add(s.substring(start, last + 1));
            cut(s, last + 1, pieces, result);
            pieces.remove(pieces.size() - 1);
        }
    }

    private boolean isPalindrome(String s, int left, int right) {
        while (left < right) {
            if (s.charAt(left++) != s.charAt(right--)) return false;
        }
        return true;
    }
}
