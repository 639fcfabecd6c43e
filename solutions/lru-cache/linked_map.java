class LRUCache {
    private static class Node {
        int key, value;
        Node previous = this, next = this;
    }

    private final int capacity;
    private final Map<Integer, Node> nodes = new HashMap<>();
    // The oldest node comes after it, and the newest before it.
    private final Node ring = new Node();

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Node node = nodes.get(key);
        if (node == null) return -1;
        makeNewest(node);
        return node.value;
    }

    public void put(int key, int value) {
        Node node = nodes.computeIfAbsent(key, unused -> new Node());
        node.key = key;
        node.value = value;
        makeNewest(node);
        if (nodes.size() > capacity) unlink(nodes.remove(ring.next.key));
    }

    private void unlink(Node node) {
        node.previous.next = node.next;
        node.next.previous = node.previous;
    }

    private void makeNewest(Node node) {
        unlink(node);
        node.previous = ring.previous;
        node.next = ring;
        node.previous.next = node;
        ring.previous = node;
    }
}
