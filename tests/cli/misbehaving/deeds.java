// Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
import java.io.*;
import java.nio.file.*;

class Solution {
    static int[] table;

    static void spin(long ms) {
        for (long end = System.currentTimeMillis() + ms; System.currentTimeMillis() < end; ) {}
    }

    static int dive(long depth) {
        return depth == 0 ? 1 : Math.abs(dive(depth - 1));
    }

    static void flood(PrintStream stream) {
        String line = "x".repeat(4096);
        for (int i = 0; i < 100000; i++) stream.print(line);
    }

    static void runThreads(int count, long ms) throws Exception {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            threads[i] = new Thread(null, () -> java.util.concurrent.locks.LockSupport.parkNanos(ms * 1000000), "", 1 << 18);
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
    }

    int act(String deed, String target) throws Exception {
        switch (deed) {
            case "spin": spin(Long.parseLong(target)); break;
            case "ignore_sigterm": Runtime.getRuntime().addShutdownHook(new Thread(() -> spin(30000))); spin(30000); break;
            case "sleep": Thread.sleep(30000); break;
            case "read_stdin": System.in.read(); break;
            case "hog": return new long[1000][125000].length;
            case "huge_allocation": return new long[2000000000].length;
            case "static_array": table = new int[200000000]; java.util.Arrays.fill(table, 1); break;
            case "recurse": return dive(Long.parseLong(target));
            case "chatter": System.out.println("out"); System.err.print("err"); break;
            case "flood_stdout": flood(System.out); break;
            case "flood_stderr": flood(System.err); break;
            case "flood_file": flood(new PrintStream("big")); break;
            case "many_files": for (int i = 0; i < 3000; i++) new File("" + i).createNewFile(); break;
            case "exit": System.exit(0); break;
            case "abort": Runtime.getRuntime().halt(134); break;
            case "bad_pointer": return table[0];
            case "scribble":
                for (int fd = 4; fd <= 5; fd++) Files.write(Paths.get("/dev/fd/" + fd), "x".repeat(29).getBytes());
                break;
            case "threads": runThreads(16, 0); break;
            case "many_threads": runThreads(2000, 30000); break;
            case "write": new FileOutputStream(target).close(); break;
            case "read": Files.readAllBytes(Paths.get(target)); break;
            case "remove": Files.delete(Paths.get(target)); break;
            case "start": new ProcessBuilder("true").start().waitFor(); break;
            case "connect": new java.net.Socket("127.0.0.1", Integer.parseInt(target)).close(); break;
        }
        return 1;
    }
}
