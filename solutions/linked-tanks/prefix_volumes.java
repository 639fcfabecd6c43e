import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.Comparator;

// Between two floors the water rises over a fixed area. Bisect on the volume below each floor.
public class Main {
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        int n = (int) nextLong(), q = (int) nextLong();
        long[][] tanks = new long[n][];
        for (int i = 0; i < n; i++) {
            tanks[i] = new long[] {nextLong(), nextLong()};
        }
        Arrays.sort(tanks, Comparator.comparingLong(tank -> tank[0]));

        long[] below = new long[n], area = new long[n];
        area[0] = tanks[0][1];
        for (int i = 1; i < n; i++) {
            below[i] = below[i - 1] + area[i - 1] * (tanks[i][0] - tanks[i - 1][0]);
            area[i] = area[i - 1] + tanks[i][1];
        }

        StringBuilder output = new StringBuilder();
        while (q-- > 0) {
            long volume = nextLong();
            // On an exact match the level is that floor, so any of several equal entries will do.
            int found = Arrays.binarySearch(below, volume);
            int last = found >= 0 ? found : -found - 2;
            output.append(tanks[last][0] + (double) (volume - below[last]) / area[last]).append('\n');
        }
        System.out.print(output);
    }

    // The tokenizer reads doubles, which hold every integer up to 10^15 exactly.
    private static long nextLong() throws IOException {
        INPUT.nextToken();
        return (long) INPUT.nval;
    }
}
