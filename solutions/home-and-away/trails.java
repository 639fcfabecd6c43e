import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

// Teams are nodes and games are edges. A walk that passes through a team gives it one home game and
// one away. Walks from odd teams end at other odd teams, and after those every walk is a cycle.
public class Main {
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        List<Deque<int[]>> gamesOf = new ArrayList<>();
        for (int team = 0; team <= n; team++) {
            gamesOf.add(new ArrayDeque<>());
        }
        boolean[] isOdd = new boolean[n + 1];
        for (int game = 0; game < m; game++) {
            int a = nextInt(), b = nextInt();
            gamesOf.get(a).push(new int[] {game, b});
            gamesOf.get(b).push(new int[] {game, a});
            isOdd[a] = !isOdd[a];
            isOdd[b] = !isOdd[b];
        }

        int[] hosts = new int[m];
        for (int team = 1; team <= n; team++) {
            if (isOdd[team]) {
                isOdd[walk(team, gamesOf, hosts)] = false;
            }
        }
        for (int team = 1; team <= n; team++) {
            walk(team, gamesOf, hosts);
        }

        StringBuilder output = new StringBuilder();
        for (int host : hosts) {
            output.append(host).append('\n');
        }
        System.out.print(output);
    }

    private static int walk(int team, List<Deque<int[]>> gamesOf, int[] hosts) {
        while (!gamesOf.get(team).isEmpty()) {
            int[] next = gamesOf.get(team).pop();
            int game = next[0], opponent = next[1];
            if (hosts[game] == 0) {
                hosts[game] = team;
                team = opponent;
            }
        }
        return team;
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
