package keywright.desugar;

import static org.objectweb.asm.Opcodes.F_SAME;

import java.lang.runtime.ObjectMethods;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** A record's implicit {@code equals} or {@code hashCode}, with the results that {@link ObjectMethods} gives. */
final class RecordMethod {
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final int HASH_FACTOR = 31;

    private final Type type;
    private final List<RecordComponentNode> components;
    private final MethodNode method;
    private final GeneratorAdapter code;

    /** {@code toString} stays as it is, since hardly any run needs it. */
    static boolean canReplace(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals(Type.getInternalName(ObjectMethods.class)) && !site.name.equals("toString");
    }

    RecordMethod(ClassNode record, MethodNode method) {
        this.method = method;
        type = Type.getObjectType(record.name);
        components = Objects.requireNonNullElse(record.recordComponents, List.of());
        code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    }

    void rewrite() {
        method.instructions.clear();
        method.localVariables = null;
        if (method.name.equals("equals")) {
            writeEquals();
        } else {
            writeHashCode();
        }
    }

    private void writeHashCode() {
        code.push(0);
        for (RecordComponentNode component : components) {
            Type held = Type.getType(component.descriptor);
            code.push(HASH_FACTOR);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(type, component.name, held);
            if (Conversions.isPrimitive(held)) {
                code.invokeStatic(
                        Conversions.wrapperOf(held), new Method("hashCode", Type.INT_TYPE, new Type[] {held}));
            } else {
                code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private void writeEquals() {
        Label equal = new Label();
        Label different = new Label();
        code.loadThis();
        code.loadArg(0);
        code.ifCmp(type, GeneratorAdapter.EQ, equal);
        code.loadArg(0);
        code.instanceOf(type);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        components.forEach(component -> compare(component, different));
        returnAt(equal, true);
        returnAt(different, false);
    }

    /** Primitives go to their wrappers' {@code compare}, in which NaN is equal to itself and 0.0 is not -0.0. */
    private void compare(RecordComponentNode component, Label different) {
        Type held = Type.getType(component.descriptor);
        code.loadThis();
        code.getField(type, component.name, held);
        code.loadArg(0);
        code.checkCast(type);
        code.getField(type, component.name, held);
        if (Conversions.isPrimitive(held)) {
            code.invokeStatic(
                    Conversions.wrapperOf(held), new Method("compare", Type.INT_TYPE, new Type[] {held, held}));
            code.ifZCmp(GeneratorAdapter.NE, different);
        } else {
            code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
            code.ifZCmp(GeneratorAdapter.EQ, different);
        }
    }

    private void returnAt(Label label, boolean result) {
        code.mark(label);
        method.visitFrame(F_SAME, 0, null, 0, null);
        code.push(result);
        code.returnValue();
    }
}
