class WordDictionary {
    private static class Node {
        final Node[] children = new Node[26];
        boolean endsWord;
    }

    private final Node root = new Node();

    public void addWord(String word) {
        Node node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new Node();
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        return matches(root, word, 0);
    }

    private boolean matches(Node node, String pattern, int i) {
        if (node == null) return false;
        if (i == pattern.length()) return node.endsWord;
        char wanted = pattern.charAt(i);
        if (wanted != '.') return matches(node.children[wanted - 'a'], pattern, i + 1);
        for (Node child : node.children) {
            if (matches(child, pattern, i + 1)) return true;
        }
        return false;
    }
}
