class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        return node ? copy(node, copies) : nullptr;
    }

private:
    Node* copy(Node* original, unordered_map<Node*, Node*>& copies) {
        if (auto known = copies.find(original); known != copies.end()) return known->second;
        Node* created = new Node(original->val);
        copies[original] = created; // Before its neighbours are copied, since they lead back here.
        for (Node* other : original->neighbors) created->neighbors.push_back(copy(other, copies));
        return created;
    }
};
