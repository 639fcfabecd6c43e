class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
        for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
            for (int col = left; col <= right; col++) order.add(matrix[top][col]);
            for (int row = top + 1; row <= bottom; row++) order.add(matrix[row][right]);
            if (top == bottom || left == right) break; // A single line has no way back.
            for (int col = right - 1; col >= left; col--) order.add(matrix[bottom][col]);
            for (int row = bottom - 1; row > top; row--) order.add(matrix[row][left]);
        }
        return order;
    }
}
