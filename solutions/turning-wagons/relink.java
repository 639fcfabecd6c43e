class Solution {
    // Reverse each climb as it is walked. Its first wagon becomes the tail that the next climb hangs on.
    public ListNode reverseClimbs(ListNode head) {
        ListNode anchor = new ListNode(), tail = anchor;
        while (head != null) {
            ListNode first = head, front = null;
            do {
                ListNode following = head.next;
                head.next = front;
                front = head;
                head = following;
            } while (head != null && head.val > front.val);
            tail.next = front;
            tail = first;
        }
        return anchor.next;
    }
}
