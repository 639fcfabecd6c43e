import java.util.ArrayList;
import java.util.List;

// A fee is noted only on the highest invoice that it reaches, and moves down when that one leaves.
class InvoiceSpike {
    private static class Invoice {
        final int amount;
        long fee;

        Invoice(int amount) {
            this.amount = amount;
        }
    }

    private final List<Invoice> spike = new ArrayList<>();
    private long total;

    public void add(int amount) {
        spike.add(new Invoice(amount));
        total += amount;
    }

    public void surcharge(int k, int fee) {
        int reached = Math.min(k, spike.size());
        if (reached > 0) {
            spike.get(reached - 1).fee += fee;
            total += (long) reached * fee;
        }
    }

    public long settle() {
        if (spike.isEmpty()) {
            return -1;
        }
        Invoice top = spike.remove(spike.size() - 1);
        if (!spike.isEmpty()) {
            spike.get(spike.size() - 1).fee += top.fee;
        }
        long due = top.amount + top.fee;
        total -= due;
        return due;
    }

    public long owed() {
        return total;
    }
}
