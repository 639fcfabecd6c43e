class Solution {
    private final Map<Integer, Integer> place = new HashMap<>();
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) place.put(inorder[i], i);
        next = 0;
        return build(preorder, 0, inorder.length - 1);
    }

    private TreeNode build(int[] preorder, int low, int high) {
        if (low > high) return null;
        TreeNode node = new TreeNode(preorder[next++]);
        int middle = place.get(node.val);
        node.left = build(preorder, low, middle - 1);
        node.right = build(preorder, middle + 1, high);
        return node;
    }
}
