package judge.prelude;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Predicate;

/** The methods of Java 21 that solutions use most. On an older JDK, {@code Compiler} sends their calls here. */
public final class Newer {
    private Newer() {}

    public static <E> Ends<E> of(List<E> list) {
        return new Ends<>(list);
    }

    public static Repeater of(StringBuilder text) {
        return new Repeater(text);
    }

    public static final class Ends<E> {
        private final List<E> list;

        private Ends(List<E> list) {
            this.list = list;
        }

        private List<E> filled() {
            if (list.isEmpty()) {
                throw new NoSuchElementException();
            }
            return list;
        }

        public E getFirst() {
            return filled().get(0);
        }

        public E getLast() {
            return filled().get(list.size() - 1);
        }

        public E removeFirst() {
            return filled().remove(0);
        }

        public E removeLast() {
            return filled().remove(list.size() - 1);
        }

        public void addFirst(E item) {
            list.add(0, item);
        }

        public void addLast(E item) {
            list.add(item);
        }

        public List<E> reversed() {
            return new Reversed<>(list);
        }
    }

    private static final class Reversed<E> extends AbstractList<E> {
        private final List<E> list;

        Reversed(List<E> list) {
            this.list = list;
        }

        @Override
        public int size() {
            return list.size();
        }

        @Override
        public E get(int index) {
            return list.get(size() - 1 - Objects.checkIndex(index, size()));
        }

        @Override
        public E set(int index, E item) {
            return list.set(size() - 1 - Objects.checkIndex(index, size()), item);
        }

        @Override
        public void add(int index, E item) {
            list.add(size() - Objects.checkIndex(index, size() + 1), item);
        }

        @Override
        public boolean removeIf(Predicate<? super E> test) {
            return list.removeIf(test);
        }

        @Override
        public void sort(Comparator<? super E> order) {
            list.sort(Collections.reverseOrder(order));
        }

        @Override
        public E remove(int index) {
            return list.remove(size() - 1 - Objects.checkIndex(index, size()));
        }

        /** The list's own iterator is quick on a linked list, and notices a change to the list. */
        @Override
        public Iterator<E> iterator() {
            ListIterator<E> inner = list.listIterator(size());
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return inner.hasPrevious();
                }

                @Override
                public E next() {
                    return inner.previous();
                }

                @Override
                public void remove() {
                    inner.remove();
                }
            };
        }
    }

    public static final class Repeater {
        private final StringBuilder text;

        private Repeater(StringBuilder text) {
            this.text = text;
        }

        public StringBuilder repeat(CharSequence part, int count) {
            return text.append(String.valueOf(part).repeat(count));
        }

        public StringBuilder repeat(int codePoint, int count) {
            return count == 0 ? text : repeat(Character.toString(codePoint), count);
        }
    }

    public static final class Math {
        private Math() {}

        public static int ceilDiv(int dividend, int divisor) {
            return (int) ceilDiv((long) dividend, divisor);
        }

        public static long ceilDiv(long dividend, long divisor) {
            return java.lang.Math.floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
        }

        public static int clamp(long value, int least, int most) {
            return (int) clamp(value, (long) least, most);
        }

        public static long clamp(long value, long least, long most) {
            if (least > most) {
                throw new IllegalArgumentException(least + " > " + most);
            }
            return java.lang.Math.min(most, java.lang.Math.max(value, least));
        }
    }
}
