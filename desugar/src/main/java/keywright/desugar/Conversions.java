package keywright.desugar;

import static java.lang.invoke.MethodType.methodType;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Converts between the types of a functional interface and those of its implementation, as {@code LambdaMetafactory} does. */
final class Conversions {
    private static final List<Class<?>> PRIMITIVES = List.of(
            boolean.class, char.class, byte.class, short.class, int.class, long.class, float.class, double.class);

    private Conversions() {}

    static boolean isPrimitive(Type type) {
        return type.getSort() != Type.OBJECT && type.getSort() != Type.ARRAY;
    }

    static Type wrapperOf(Type primitive) {
        return PRIMITIVES.stream()
                .filter(each -> Type.getType(each).equals(primitive))
                .map(each -> Type.getType(methodType(each).wrap().returnType()))
                .findFirst()
                .orElseThrow();
    }

    private static Optional<Type> primitiveIn(Type wrapper) {
        return PRIMITIVES.stream()
                .map(Type::getType)
                .filter(primitive -> wrapperOf(primitive).equals(wrapper))
                .findFirst();
    }

    /** Converts the value on top of the stack. */
    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            Type held = primitiveIn(from).orElse(to);
            code.unbox(held);
            code.cast(held, to);
        } else {
            code.checkCast(to);
        }
    }
}
