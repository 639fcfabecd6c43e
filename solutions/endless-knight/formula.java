class Solution {
    // A move gains at most 2 along an axis and 3 in all, and changes the square's colour.
    // The least count that meets these three bounds is enough, except on two squares near the origin.
    public long endlessKnightMoves(long x, long y) {
        long far = Math.max(Math.abs(x), Math.abs(y));
        long near = Math.min(Math.abs(x), Math.abs(y));
        if (far == 1 && near == 0) {
            return 3;
        }
        if (far == 2 && near == 2) {
            return 4;
        }
        long moves = Math.max((far + 1) / 2, (far + near + 2) / 3);
        return moves + (moves + far + near) % 2;
    }
}
