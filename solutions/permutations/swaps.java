class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<Integer> order = new ArrayList<>();
        for (int x : nums) order.add(x);
        List<List<Integer>> result = new ArrayList<>();
        fill(order, 0, result);
        return result;
    }

    // The numbers from `place` onward are the unused ones.
    private void fill(List<Integer> order, int place, List<List<Integer>> result) {
        if (place == order.size()) {
            result.add(new ArrayList<>(order));
            return;
        }
        for (int i = place; i < order.size(); i++) {
            Collections.swap(order, place, i);
            fill(order, place + 1, result);
            Collections.swap(order, place, i);
        }
    }
}
