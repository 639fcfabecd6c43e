class Solution {
    private static final String[] KEYS = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        List<String> result = new ArrayList<>();
        spell(digits, 0, new char[digits.length()], result);
        return result;
    }

    private void spell(String digits, int i, char[] letters, List<String> result) {
        if (i == letters.length) {
            result.add(new String(letters));
            return;
        }
        for (char letter : KEYS[digits.charAt(i) - '2'].toCharArray()) {
            letters[i] = letter;
            spell(digits, i + 1, letters, result);
        }
    }
}
