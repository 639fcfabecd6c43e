class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> result = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), result);
        return result;
    }

    private void extend(int[] candidates, int start, int left, List<Integer> path, List<List<Integer>> result) {
        if (left == 0) {
            result.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < candidates.length && candidates[i] <= left; i++) {
            path.add(candidates[i]);
            extend(candidates, i, left - candidates[i], path, result); // From i again, since it may repeat.
            path.remove(path.size() - 1);
        }
    }
}
