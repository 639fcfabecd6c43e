import java.io.*;

public class Bishop {
    public static void main(String[] args) throws IOException {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int rows = Math.abs(Integer.parseInt(words[0]) - Integer.parseInt(words[2]));
        int cols = Math.abs(Integer.parseInt(words[1]) - Integer.parseInt(words[3]));
        System.out.println((rows + cols) % 2 == 1 ? -1 : rows == cols ? 1 : 2);
    }
}
