import java.util.ArrayList;
import java.util.List;

class Solution {
    // Lengths stop growing above every position, where the exact value no longer matters.
    private static final long CAP = 1_000_000_000_000_000_001L;

    private static class Part {
        final List<Part> inner = new ArrayList<>();
        char symbol;
        long once, whole;
    }

    private int at;

    public char stitchAt(String pattern, long position) {
        at = 0;
        return find(parse("(" + pattern + ")"), position);
    }

    private Part parse(String pattern) {
        Part part = new Part();
        part.symbol = pattern.charAt(at++);
        if (part.symbol == '(') {
            while (pattern.charAt(at) != ')') {
                Part inner = parse(pattern);
                part.inner.add(inner);
                part.once = Math.min(CAP, part.once + inner.whole);
            }
            at++;
        } else {
            part.once = 1;
        }
        long count = readCount(pattern);
        part.whole = part.once > CAP / count ? CAP : part.once * count;
        return part;
    }

    private long readCount(String pattern) {
        long count = 0;
        while (at < pattern.length() && Character.isDigit(pattern.charAt(at))) {
            count = count * 10 + (pattern.charAt(at++) - '0');
        }
        return Math.max(count, 1);
    }

    private char find(Part group, long position) {
        for (Part part : group.inner) {
            if (position < part.whole) {
                return part.symbol == '(' ? find(part, position % part.once) : part.symbol;
            }
            position -= part.whole;
        }
        return '-';
    }
}
