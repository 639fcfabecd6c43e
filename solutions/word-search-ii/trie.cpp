class Solution {
    struct Node {
        map<char, unique_ptr<Node>> children;
        const string* word = nullptr;
    };

    void walk(vector<vector<char>>& board, int row, int column, Node& parent, vector<string>& found) {
        if (row < 0 || row == (int)board.size() || column < 0 || column == (int)board[0].size()) return;
        char letter = board[row][column];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) return;
        Node& node = *child->second;
        if (node.word) {
            found.push_back(*node.word);
            node.word = nullptr;
        }
        board[row][column] = '#';
        walk(board, row + 1, column, node, found);
        walk(board, row - 1, column, node, found);
        walk(board, row, column + 1, node, found);
        walk(board, row, column - 1, node, found);
        board[row][column] = letter;
        // Nothing is left to find down here.
        if (node.children.empty()) parent.children.erase(child);
    }

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Node root;
        for (const string& word : words) {
            Node* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<Node>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < (int)board.size(); row++) {
            for (int column = 0; column < (int)board[0].size(); column++) walk(board, row, column, root, found);
        }
        return found;
    }
};
