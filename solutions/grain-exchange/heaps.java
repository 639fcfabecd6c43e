import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

class GrainExchange {
    private static class Order {
        final int id, price, arrival;
        final Side side;
        int tonnes;

        Order(int id, int price, int arrival, Side side, int tonnes) {
            this.id = id;
            this.price = price;
            this.arrival = arrival;
            this.side = side;
            this.tonnes = tonnes;
        }
    }

    private static class Side {
        final Queue<Order> heap;
        final Map<Integer, Long> tonnesAt = new HashMap<>();

        Side(Comparator<Order> byPrice) {
            heap = new PriorityQueue<>(byPrice.thenComparingInt(order -> order.arrival));
        }

        void add(Order order) {
            heap.add(order);
            tonnesAt.merge(order.price, (long) order.tonnes, Long::sum);
        }

        void take(Order order, int tonnes) {
            order.tonnes -= tonnes;
            tonnesAt.merge(order.price, (long) -tonnes, Long::sum);
        }

        // Removing from the middle of a heap is slow, so an empty order stays until it comes to the top.
        Order best() {
            while (!heap.isEmpty() && heap.peek().tonnes == 0) {
                heap.poll();
            }
            return heap.peek();
        }
    }

    private final Side buyers = new Side(Comparator.comparingInt(order -> -order.price));
    private final Side sellers = new Side(Comparator.comparingInt(order -> order.price));
    private final Map<Integer, Order> orders = new HashMap<>();

    public List<List<Integer>> place(int id, String side, int price, int tonnes) {
        Side own = named(side), other = own == buyers ? sellers : buyers;
        List<List<Integer>> trades = new ArrayList<>();
        while (tonnes > 0) {
            Order waiting = other.best();
            if (waiting == null || (own == buyers ? price < waiting.price : price > waiting.price)) {
                break;
            }
            int traded = Math.min(tonnes, waiting.tonnes);
            other.take(waiting, traded);
            tonnes -= traded;
            trades.add(List.of(waiting.id, waiting.price, traded));
        }
        Order order = new Order(id, price, orders.size(), own, tonnes);
        orders.put(id, order);
        own.add(order);
        return trades;
    }

    public int cancel(int id) {
        Order order = orders.get(id);
        int tonnes = order.tonnes;
        order.side.take(order, tonnes);
        return tonnes;
    }

    public int best(String side) {
        Order order = named(side).best();
        return order == null ? -1 : order.price;
    }

    public long depth(String side, int price) {
        return named(side).tonnesAt.getOrDefault(price, 0L);
    }

    private Side named(String side) {
        return side.equals("buy") ? buyers : sellers;
    }
}
