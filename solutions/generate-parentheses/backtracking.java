class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> found = new ArrayList<>();
        extend("", 0, 0, n, found);
        return found;
    }

    private void extend(String text, int opened, int closed, int n, List<String> found) {
        if (closed == n) found.add(text);
        if (opened < n) extend(text + "(", opened + 1, closed, n, found);
        if (closed < opened) extend(text + ")", opened, closed + 1, n, found);
    }
}
