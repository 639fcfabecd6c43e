public class Codec {
    public String serialize(TreeNode root) {
        StringBuilder text = new StringBuilder();
        write(root, text);
        return text.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(",")).iterator());
    }

    private void write(TreeNode node, StringBuilder text) {
        if (node == null) {
            text.append("#,");
            return;
        }
        text.append(node.val).append(',');
        write(node.left, text);
        write(node.right, text);
    }

    private TreeNode read(Iterator<String> items) {
        String item = items.next();
        if (item.equals("#")) return null;
        TreeNode node = new TreeNode(Integer.parseInt(item));
        node.left = read(items);
        node.right = read(items);
        return node;
    }
}
