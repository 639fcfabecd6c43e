class Solution {
    private static class Node {
        final Map<Character, Node> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) node = node.children.computeIfAbsent(letter, key -> new Node());
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) walk(board, row, column, root, found);
        }
        return found;
    }

    private void walk(char[][] board, int row, int column, Node parent, List<String> found) {
        if (row < 0 || row == board.length || column < 0 || column == board[0].length) return;
        char letter = board[row][column];
        Node node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[row][column] = '#';
        walk(board, row + 1, column, node, found);
        walk(board, row - 1, column, node, found);
        walk(board, row, column + 1, node, found);
        walk(board, row, column - 1, node, found);
        board[row][column] = letter;
        // Nothing is left to find down here.
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
