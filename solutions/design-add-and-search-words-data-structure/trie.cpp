class WordDictionary {
    struct Node {
        unique_ptr<Node> children[26];
        bool endsWord = false;
    };
    Node root;

    static bool matches(const Node* node, const string& pattern, size_t i) {
        if (!node) return false;
        if (i == pattern.size()) return node->endsWord;
        if (pattern[i] != '.') return matches(node->children[pattern[i] - 'a'].get(), pattern, i + 1);
        for (const auto& child : node->children) {
            if (matches(child.get(), pattern, i + 1)) return true;
        }
        return false;
    }

public:
    void addWord(string word) {
        Node* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Node>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) { return matches(&root, word, 0); }
};
