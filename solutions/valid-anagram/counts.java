class Solution {
    public boolean isAnagram(String s, String t) {
        int[] balance = new int[26];
        for (char letter : s.toCharArray()) balance[letter - 'a']++;
        for (char letter : t.toCharArray()) balance[letter - 'a']--;
        for (int count : balance) {
            if (count != 0) return false;
        }
        return true;
    }
}
