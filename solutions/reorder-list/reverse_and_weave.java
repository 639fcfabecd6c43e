class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        for (ListNode fast = head.next; fast != null && fast.next != null; fast = fast.next.next) middle = middle.next;

        ListNode rest = middle.next, back = null;
        middle.next = null;
        while (rest != null) {
            ListNode following = rest.next;
            rest.next = back;
            back = rest;
            rest = following;
        }

        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next, nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
}
