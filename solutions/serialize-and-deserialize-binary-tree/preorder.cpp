class Codec {
    void write(TreeNode* node, string& text) {
        if (!node) {
            text += "#,";
            return;
        }
        text += to_string(node->val) + ',';
        write(node->left, text);
        write(node->right, text);
    }

    TreeNode* read(istream& items) {
        string item;
        getline(items, item, ',');
        if (item == "#") return nullptr;
        TreeNode* node = new TreeNode(stoi(item));
        node->left = read(items);
        node->right = read(items);
        return node;
    }

public:
    string serialize(TreeNode* root) {
        string text;
        write(root, text);
        return text;
    }

    TreeNode* deserialize(string data) {
        istringstream items(data);
        return read(items);
    }
};
