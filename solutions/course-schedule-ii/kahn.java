class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        int[] unmet = new int[numCourses];
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        for (int[] pair : prerequisites) {
            unmet[pair[0]]++;
            unlocks.get(pair[1]).add(pair[0]);
        }

        int[] order = new int[numCourses]; // It serves as the queue too.
        int size = 0;
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) order[size++] = course;
        }
        for (int taken = 0; taken < size; taken++) {
            for (int course : unlocks.get(order[taken])) {
                if (--unmet[course] == 0) order[size++] = course;
            }
        }
        return size == numCourses ? order : new int[0];
    }
}
