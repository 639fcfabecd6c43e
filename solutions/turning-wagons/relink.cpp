#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // Reverse each climb as it is walked. Its first wagon becomes the tail that the next climb hangs on.
    ListNode* reverseClimbs(ListNode* head) {
        ListNode anchor;
        ListNode* tail = &anchor;
        while (head) {
            ListNode *first = head, *front = nullptr;
            do {
                ListNode* following = head->next;
                head->next = front;
                front = head;
                head = following;
            } while (head && head->val > front->val);
            tail->next = front;
            tail = first;
        }
        return anchor.next;
    }
};
