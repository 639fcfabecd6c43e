package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** Makes objects of the user's classes, however private or nested those are. */
final class Instances {
    private static final Map<Class<?>, Constructor<?>> PLAINEST = new HashMap<>();

    private Instances() {}

    static boolean isInner(Class<?> type) {
        return !Modifier.isStatic(type.getModifiers()) && type.isMemberClass();
    }

    /** Calls the constructor with the fewest parameters, and passes zero or null for each. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> plainest = PLAINEST.get(type);
        if (plainest == null) {
            for (Constructor<?> candidate : type.getDeclaredConstructors()) {
                if (plainest == null || candidate.getParameterCount() < plainest.getParameterCount()) {
                    plainest = candidate;
                }
            }
            if (plainest == null || Modifier.isAbstract(type.getModifiers())) {
                throw new Decoder.Refusal("no object of the abstract type " + type.getSimpleName() + " can be made");
            }
            plainest.setAccessible(true);
            PLAINEST.put(type, plainest);
        }
        Class<?>[] parameters = plainest.getParameterTypes();
        int first = isInner(type) ? 1 : 0;
        Object[] arguments = new Object[parameters.length - first];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = Array.get(Array.newInstance(parameters[first + index], 1), 0);
        }
        return construct(plainest, arguments);
    }

    /** An inner class's outer object is made here, and is not among the arguments. */
    static Object construct(Constructor<?> constructor, Object[] arguments) throws ReflectiveOperationException {
        if (constructor.getParameterCount() == arguments.length) {
            return constructor.newInstance(arguments);
        }
        Object[] all = new Object[1 + arguments.length];
        all[0] = create(constructor.getDeclaringClass().getDeclaringClass());
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return constructor.newInstance(all);
    }
}
