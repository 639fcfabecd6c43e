class Trie {
    private static class Node {
        final Node[] children = new Node[26];
        boolean endsWord;
    }

    private final Node root = new Node();

    public void insert(String word) {
        Node node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new Node();
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        Node node = find(word);
        return node != null && node.endsWord;
    }

    public boolean startsWith(String prefix) {
        return find(prefix) != null;
    }

    private Node find(String text) {
        Node node = root;
        for (int i = 0; i < text.length() && node != null; i++) node = node.children[text.charAt(i) - 'a'];
        return node;
    }
}
