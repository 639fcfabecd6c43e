package judge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** The fields that make a class a linked node. Those that it lacks are null. */
final class Shape {
    private static final Map<Class<?>, Shape> KNOWN = new HashMap<>();

    /** Every field that could lead to nodes, by its name. */
    final Map<String, Field> links = new HashMap<>();
    final Field next;
    final Field left;
    final Field right;
    Field value;

    private Shape(Class<?> type) {
        for (; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    add(field);
                }
            }
        }
        next = links.get("next");
        left = links.get("left");
        right = links.get("right");
    }

    static Shape of(Class<?> type) {
        Shape shape = KNOWN.get(type);
        if (shape == null) {
            shape = new Shape(type);
            KNOWN.put(type, shape);
        }
        return shape;
    }

    boolean isList() {
        return value != null && next != null;
    }

    boolean isTree() {
        return value != null && left != null && right != null;
    }

    private void add(Field field) {
        String name = field.getName();
        Class<?> type = field.getType();
        boolean isNumber = type == int.class || type == long.class || type == Integer.class || type == Long.class;
        if (name.equals("val") || value == null && (isNumber || type == Object.class)) {
            value = field;
        } else if (!type.isPrimitive()) {
            links.putIfAbsent(name, field);
        }
    }
}
