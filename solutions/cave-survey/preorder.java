import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

class Solution {
    public int[] chambersReached(int[] parent, int[][] surveys) {
        int n = parent.length;
        List<List<Integer>> children = new ArrayList<>();
        for (int chamber = 0; chamber < n; chamber++) {
            children.add(new ArrayList<>());
        }
        // Highest first, so that the stack gives the lowest back first.
        for (int chamber = n - 1; chamber > 0; chamber--) {
            children.get(parent[chamber]).add(chamber);
        }

        // In the preorder of the whole cave, each chamber is followed at once by everything below it.
        int[] order = new int[n], position = new int[n], size = new int[n];
        Deque<Integer> stack = new ArrayDeque<>(List.of(0));
        for (int i = 0; i < n; i++) {
            order[i] = stack.pop();
            position[order[i]] = i;
            children.get(order[i]).forEach(stack::push);
        }
        Arrays.fill(size, 1);
        for (int i = n - 1; i > 0; i--) {
            size[parent[order[i]]] += size[order[i]];
        }

        int[] reached = new int[surveys.length];
        for (int i = 0; i < surveys.length; i++) {
            int start = surveys[i][0], k = surveys[i][1];
            reached[i] = k <= size[start] ? order[position[start] + k - 1] : -1;
        }
        return reached;
    }
}
