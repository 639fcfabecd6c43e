class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) middle = middle->next;

        ListNode *rest = middle->next, *back = nullptr;
        middle->next = nullptr;
        while (rest) {
            ListNode* following = rest->next;
            rest->next = back;
            back = rest;
            rest = following;
        }

        ListNode* front = head;
        while (back) {
            ListNode *nextFront = front->next, *nextBack = back->next;
            front->next = back;
            back->next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
};
