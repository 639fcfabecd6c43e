package judge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** The fields that make a class a node of a list or a tree. Those that it lacks are null. */
final class Shape {
    private static final Map<Class<?>, Shape> KNOWN = new HashMap<>();

    Field value;
    Field next;
    Field left;
    Field right;

    private Shape(Class<?> type) {
        for (; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    add(field);
                }
            }
        }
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
        } else if (type.isPrimitive()) {
            return;
        } else if (name.equals("next")) {
            next = field;
        } else if (name.equals("left")) {
            left = field;
        } else if (name.equals("right")) {
            right = field;
        }
    }
}
