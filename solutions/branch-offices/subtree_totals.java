import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<Integer> outearningOffices(TreeNode root) {
        List<Integer> found = new ArrayList<>();
        total(root, found);
        return found;
    }

    // Each office passes the total of its subtree up, so that no subtree is added up twice.
    private long total(TreeNode office, List<Integer> found) {
        if (office == null) {
            return 0;
        }
        long below = total(office.left, found) + total(office.right, found);
        if ((office.left != null || office.right != null) && office.val > below) {
            found.add(office.val);
        }
        return below + office.val;
    }
}
