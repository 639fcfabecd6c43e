import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;
import judge.prelude.Newer;

/**
 * Holds the judge's {@code Pair} against JavaFX's, and its newer methods and their list against Java 21, which
 * runs this. Its arguments are JavaFX's jar and the list.
 */
public class Java21 {
    static final long[] NUMBERS = {0, 1, -1, 2, -2, 3, 7, -7, 97, 0x1F600, Integer.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
    static final Object[] ITEMS = {null, 0, 1, -5, 1L, "a", 0.0, -0.0, List.of(1)};
    static final List<String> PACKAGES = List.of("java.lang", "java.math", "java.util", "java.util.concurrent",
            "java.util.concurrent.atomic", "java.util.function", "java.util.regex", "java.util.stream");

    public static void main(String[] arguments) throws Exception {
        comparePairs(new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()}, null));
        for (Class<?> kind : Newer.class.getClasses()) {
            for (Method method : offered(kind)) {
                for (int seed = 0; seed < 500; seed++) {
                    same(method + ", seed " + seed, observe(method, seed, true), observe(method, seed, false));
                }
            }
        }
        String wanted = additions();
        if (!Files.readString(Path.of(arguments[1])).equals(wanted)) {
            System.out.print(wanted);
            throw new AssertionError("the list of what each release added must be as printed");
        }
    }

    static void same(String what, Object own, Object real) {
        if (!Objects.equals(own, real)) {
            throw new AssertionError(what + ": the stand-in gave " + own + ", not " + real);
        }
    }

    static List<Method> offered(Class<?> kind) {
        return Arrays.stream(kind.getDeclaredMethods()).filter(own -> Modifier.isPublic(own.getModifiers())).toList();
    }

    static String outcome(Callable<Object> run) {
        try {
            return String.valueOf(run.call());
        } catch (Exception error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            return cause instanceof IndexOutOfBoundsException ? "out of bounds" : cause.getClass().getName();
        }
    }

    static void comparePairs(ClassLoader real) throws Exception {
        List<Object> seen = new ArrayList<>();
        for (Class<?> pair : List.of(javafx.util.Pair.class, real.loadClass("javafx.util.Pair"))) {
            List<Object> pairs = new ArrayList<>();
            for (Object key : ITEMS) {
                for (Object value : ITEMS) {
                    pairs.add(pair.getConstructor(Object.class, Object.class).newInstance(key, value));
                }
            }
            Map<String, String> results = new TreeMap<>();
            for (Method method : offered(pair)) {
                for (Object one : pairs) {
                    for (Object other : pairs) {
                        Object[] given = method.getParameterCount() == 0 ? null : new Object[] {other};
                        results.merge(method.toGenericString(), outcome(() -> method.invoke(one, given)), String::concat);
                    }
                }
            }
            seen.add(List.of(results, Serializable.class.isAssignableFrom(pair)));
        }
        same("Pair", seen.get(0), seen.get(1));
    }

    static Object argument(Class<?> kind, Random random, boolean isCount) {
        long number = isCount ? random.nextInt(5) - 1 : NUMBERS[random.nextInt(NUMBERS.length)];
        if (kind == long.class) {
            return number;
        }
        return kind == CharSequence.class ? new String[] {null, "", "ab"}[random.nextInt(3)] : (Object) (int) number;
    }

    /** Calls the stand-in's method or Java's own, and gives all that a caller can see. */
    static String observe(Method method, int seed, boolean isOwn) {
        Random random = new Random(seed * 7919L);
        List<Integer> items = random.ints(random.nextInt(7), 0, 30).boxed().collect(Collectors.toList());
        List<Integer> list = List.of(items, new LinkedList<>(items), Arrays.asList(items.toArray(Integer[]::new)))
                .get(random.nextInt(3));
        StringBuilder text = new StringBuilder("x");
        Class<?> kind = method.getDeclaringClass();
        Class<?>[] types = method.getParameterTypes();
        Object[] given = new Object[types.length];
        Arrays.setAll(given, at -> argument(types[at], random, kind == Newer.Repeater.class && at == 1));
        boolean isList = kind == Newer.Ends.class;
        String result = outcome(() -> {
            Class<?> real = isList ? List.class : kind == Newer.Math.class ? Math.class : StringBuilder.class;
            Object value = isOwn
                    ? method.invoke(isList ? Newer.of(list) : Newer.of(text), given)
                    : real.getMethod(method.getName(), types).invoke(isList ? list : text, given);
            return value instanceof List<?> view ? use(view, list, random) : value;
        });
        return result + " " + list + " " + text;
    }

    /** Reads and changes a reversed view, and the list under it. */
    @SuppressWarnings("unchecked")
    static String use(List<?> given, List<Integer> list, Random random) {
        List<Integer> view = (List<Integer>) given;
        List<Function<Integer, Object>> steps = List.of(
                at -> view.get(at),
                at -> view.set(at, 40),
                at -> view.add(at),
                at -> view.remove((int) at),
                at -> view.remove(view.isEmpty() ? null : view.get(0)),
                at -> view.addAll(List.of(at, 41)),
                at -> list.add(at),
                at -> view.indexOf(40) + " " + view.lastIndexOf(40) + " " + view.hashCode() + view.equals(list),
                at -> view.subList(0, Math.min(Math.max(at, 0), view.size())),
                at -> view.removeIf(item -> item % 7 == at),
                at -> view.stream().map(item -> item + 1).toList(),
                at -> {
                    view.add(at, 42);
                    return null;
                },
                at -> {
                    view.sort(Comparator.comparing(item -> item % 3));
                    return null;
                },
                at -> {
                    view.iterator().forEachRemaining(item -> list.add(at));
                    return null;
                });
        StringBuilder seen = new StringBuilder();
        for (int step = 0; step < 12; step++) {
            int choice = random.nextInt(steps.size());
            int at = random.nextInt(6) - 1;
            seen.append("\n").append(choice).append(": ").append(outcome(() -> steps.get(choice).apply(at))).append(view);
        }
        return seen.toString();
    }

    /** Each public class of `PACKAGES` as `class Name`, and each of its methods as `method/arity Name`. */
    static Set<String> library(int release) {
        var options = List.of("--release", String.valueOf(release));
        var task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
        var elements = task.getElements();
        var isPublic = (java.util.function.Predicate<Element>) element ->
                element.getModifiers().contains(javax.lang.model.element.Modifier.PUBLIC);
        // The first look-up sets the modules up.
        elements.getTypeElement("java.lang.Object");
        Set<String> names = new TreeSet<>();
        for (String name : PACKAGES) {
            for (TypeElement type : ElementFilter.typesIn(elements.getPackageElement(name).getEnclosedElements())) {
                if (isPublic.test(type)) {
                    names.add("class " + type.getSimpleName());
                    ElementFilter.methodsIn(elements.getAllMembers(type)).stream().filter(isPublic).forEach(method ->
                            names.add(method.getSimpleName() + "/" + method.getParameters().size() + " " + type.getSimpleName()));
                }
            }
        }
        return names;
    }

    /** A line for each new name of each release: the release, the name, and the classes that got it. */
    static String additions() {
        StringBuilder lines = new StringBuilder();
        Set<String> before = library(11);
        for (int release = 12; release <= 21; release++) {
            Set<String> now = library(release);
            Map<String, String> added = new TreeMap<>();
            for (String entry : now) {
                String[] words = entry.split(" ");
                if (!before.contains(entry) && (words[0].equals("class") || before.contains("class " + words[1]))) {
                    added.merge(words[0], " " + words[1], String::concat);
                }
            }
            for (var line : added.entrySet()) {
                lines.append(release).append(' ').append(line.getKey()).append(line.getValue()).append('\n');
            }
            before = now;
        }
        return lines.toString();
    }
}
