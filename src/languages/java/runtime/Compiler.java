package judge;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs javac on a file whose name need not be its public class's.
 *
 * <p>It takes the file's path, the name to give it, and javac's options. For each error it prints the
 * code, the position in code points and the message, each followed by a NUL.
 */
public final class Compiler extends SimpleJavaFileObject {
    private static final String NEWER = "judge.prelude.Newer";
    private static final List<String> NEWER_METHODS =
            List.of("getFirst", "getLast", "addFirst", "addLast", "removeFirst", "removeLast", "reversed", "repeat");
    private static final int MAX_ROUNDS = 4;

    private final String text;

    private Compiler(String name, String text) throws URISyntaxException {
        super(new URI("source", null, "/" + name, null), Kind.SOURCE);
        this.text = text;
    }

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        String text = Files.readString(Paths.get(arguments[0]));
        List<String> options = Arrays.asList(arguments).subList(2, arguments.length);
        List<Diagnostic<?>> errors = new Compiler(arguments[1], text).compile(options);
        if (errors.isEmpty() || compilesWithNewer(arguments[1], text, options, errors)) {
            System.exit(0);
        }

        PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
        for (Diagnostic<?> error : errors) {
            int position = text.codePointCount(0, (int) Math.max(0, Math.min(error.getPosition(), text.length())));
            String message = error.getMessage(Locale.ROOT).replace('\0', ' ');
            out.print(error.getCode() + '\0' + position + '\0' + message + '\0');
        }
        out.flush();
        System.exit(1);
    }

    private List<Diagnostic<?>> compile(List<String> options) {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        boolean compiled = ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, List.of(this)).call();
        List<Diagnostic<?>> errors = new ArrayList<>();
        for (Diagnostic<?> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }
        if (!compiled && errors.isEmpty()) {
            System.exit(1);
        }
        return errors;
    }

    /** Sends the calls that this JDK lacks to {@code Newer}. One in a chain hides the next, so it takes rounds. */
    private static boolean compilesWithNewer(String name, String text, List<String> options, List<Diagnostic<?>> errors)
            throws URISyntaxException {
        for (int round = 0; round < MAX_ROUNDS && !errors.isEmpty(); round++) {
            TreeMap<Integer, String> insertions = new TreeMap<>();
            for (Diagnostic<?> error : errors) {
                int start = (int) error.getStartPosition();
                int dot = (int) error.getPosition();
                if (!error.getCode().contains("cant.resolve") || !text.startsWith(".", dot)) {
                    continue;
                }
                String method = text.substring(dot + 1, (int) error.getEndPosition()).trim();
                if (text.substring(start, dot).equals("Math")) {
                    insertions.put(start, NEWER + ".");
                } else if (NEWER_METHODS.contains(method)) {
                    insertions.merge(start, NEWER + ".of(", String::concat);
                    insertions.put(dot, ")");
                }
            }
            if (insertions.isEmpty()) {
                return false;
            }
            StringBuilder edited = new StringBuilder(text);
            insertions.descendingMap().forEach(edited::insert);
            text = edited.toString();
            errors = new Compiler(name, text).compile(options);
        }
        return errors.isEmpty();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
