// expect: runtime_error
// two glued numbers may not fit in a long
// proof: [[10**9, 999999999]]
class Solution {
    public String largestGlued(int[] nums) {
        List<String> parts = new ArrayList<>();
        for (int x : nums) parts.add(String.valueOf(x));
        parts.sort((a, b) -> Long.compare(Long.parseLong(b + a), Long.parseLong(a + b)));
        return parts.get(0).equals("0") ? "0" : String.join("", parts);
    }
}
