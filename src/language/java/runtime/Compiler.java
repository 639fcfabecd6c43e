package judge;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
    private final String text;

    private Compiler(String name, String text) throws URISyntaxException {
        super(new URI("source", null, "/" + name, null), Kind.SOURCE);
        this.text = text;
    }

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        String text = Files.readString(Paths.get(arguments[0]));
        List<String> options = Arrays.asList(arguments).subList(2, arguments.length);
        List<Compiler> files = List.of(new Compiler(arguments[1], text));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        boolean compiled = ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, files).call();

        PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
        for (Diagnostic<?> error : found.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                int position = text.codePointCount(0, (int) Math.max(0, Math.min(error.getPosition(), text.length())));
                String message = error.getMessage(Locale.ROOT).replace('\0', ' ');
                out.print(error.getCode() + '\0' + position + '\0' + message + '\0');
            }
        }
        out.flush();
        System.exit(compiled ? 0 : 1);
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
