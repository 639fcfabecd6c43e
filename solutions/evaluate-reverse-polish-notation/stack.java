class Solution {
    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (Character.isDigit(token.charAt(token.length() - 1))) {
                values.push(Integer.parseInt(token));
                continue;
            }
            int right = values.pop(), left = values.pop();
            if (token.equals("+")) values.push(left + right);
            else if (token.equals("-")) values.push(left - right);
            else if (token.equals("*")) values.push(left * right);
            else values.push(left / right);
        }
        return values.pop();
    }
}
