class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        int[] unmet = new int[numCourses];
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        for (int[] pair : prerequisites) {
            unmet[pair[0]]++;
            unlocks.get(pair[1]).add(pair[0]);
        }

        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) ready.add(course);
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            taken++;
            for (int course : unlocks.get(ready.remove())) {
                if (--unmet[course] == 0) ready.add(course);
            }
        }
        return taken == numCourses;
    }
}
