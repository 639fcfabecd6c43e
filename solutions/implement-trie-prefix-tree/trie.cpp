class Trie {
    struct Node {
        unique_ptr<Node> children[26];
        bool endsWord = false;
    };
    Node root;

    const Node* find(const string& text) const {
        const Node* node = &root;
        for (size_t i = 0; i < text.size() && node; i++) node = node->children[text[i] - 'a'].get();
        return node;
    }

public:
    void insert(string word) {
        Node* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Node>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) {
        const Node* node = find(word);
        return node && node->endsWord;
    }

    bool startsWith(string prefix) { return find(prefix) != nullptr; }
};
