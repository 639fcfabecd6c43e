class Solution {
    public Node cloneGraph(Node node) {
        return node == null ? null : copy(node, new HashMap<>());
    }

    private Node copy(Node original, Map<Node, Node> copies) {
        Node known = copies.get(original);
        if (known != null) return known;
        Node created = new Node(original.val);
        copies.put(original, created); // Before its neighbours are copied, since they lead back here.
        for (Node other : original.neighbors) created.neighbors.add(copy(other, copies));
        return created;
    }
}
