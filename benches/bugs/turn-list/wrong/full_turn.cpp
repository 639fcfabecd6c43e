// expect: wrong_answer
// loses the list when k is a positive multiple of its length
// proof: [[1, 2, 3], 6]
class Solution {
public:
    ListNode* turnList(ListNode* head, int k) {
        if (!head || !head->next || k == 0) return head;
        int n = 1;
        ListNode* tail = head;
        for (; tail->next; tail = tail->next) n++;
        ListNode* cut = head;
        for (int i = 1; i < n - k % n; i++) cut = cut->next;
        ListNode* front = cut->next;
        tail->next = head;
        cut->next = nullptr;
        return front;
    }
};
