package judge.prelude;

import java.util.ArrayList;
import java.util.List;

/** The classes that sites call {@code Node}, each under the name of its last link. A file imports the problem's. */
public interface Nodes {
    interface Neighbors {
        class Node {
            public int val;
            public List<Node> neighbors = new ArrayList<>();

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, List<Node> neighbors) {
                this.val = val;
                this.neighbors = neighbors;
            }
        }
    }

    interface Children {
        class Node {
            public int val;
            public List<Node> children = new ArrayList<>();

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, List<Node> children) {
                this.val = val;
                this.children = children;
            }
        }
    }

    interface Random {
        class Node {
            public int val;
            public Node next;
            public Node random;

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, Node next, Node random) {
                this.val = val;
                this.next = next;
                this.random = random;
            }
        }
    }

    interface Next {
        class Node {
            public int val;
            public Node left;
            public Node right;
            public Node next;

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, Node left, Node right, Node next) {
                this.val = val;
                this.left = left;
                this.right = right;
                this.next = next;
            }
        }
    }

    interface Parent {
        class Node {
            public int val;
            public Node left;
            public Node right;
            public Node parent;

            public Node() {}

            public Node(int val) {
                this.val = val;
            }

            public Node(int val, Node left, Node right, Node parent) {
                this.val = val;
                this.left = left;
                this.right = right;
                this.parent = parent;
            }
        }
    }
}
