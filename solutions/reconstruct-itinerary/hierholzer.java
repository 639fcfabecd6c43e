class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> exits = new HashMap<>();
        for (List<String> ticket : tickets) {
            exits.computeIfAbsent(ticket.get(0), unused -> new PriorityQueue<>()).add(ticket.get(1));
        }

        Deque<String> stack = new ArrayDeque<>(List.of("JFK"));
        LinkedList<String> trip = new LinkedList<>();
        while (!stack.isEmpty()) {
            PriorityQueue<String> left = exits.get(stack.peek());
            if (left == null || left.isEmpty()) trip.addFirst(stack.pop());
            else stack.push(left.poll());
        }
        return trip;
    }
}
