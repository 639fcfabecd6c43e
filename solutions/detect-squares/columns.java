class DetectSquares {
    // The copies of each point, by x and then y.
    private final Map<Integer, Map<Integer, Integer>> columns = new HashMap<>();

    public void add(int[] point) {
        columns.computeIfAbsent(point[0], unused -> new HashMap<>()).merge(point[1], 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1], squares = 0;
        for (int other : column(x).keySet()) {
            int side = other - y;
            if (side == 0) continue; // A square needs an area.
            for (int far : new int[] {x - side, x + side}) {
                squares += copies(x, other) * copies(far, y) * copies(far, other);
            }
        }
        return squares;
    }

    private Map<Integer, Integer> column(int x) {
        return columns.getOrDefault(x, Map.of());
    }

    private int copies(int x, int y) {
        return column(x).getOrDefault(y, 0);
    }
}
