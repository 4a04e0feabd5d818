package keywright.desugar;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link LambdaMetafactory#metafactory} would define for a lambda or a method reference. */
final class LambdaClass {
    /** What stands between the name of the class that has the lambda, and the lambda's number. */
    static final String INFIX = "$$Lambda";

    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "of";
    private static final String INSTANCE = "instance";

    private final ClassNode definition = new ClassNode();
    private final InvokeDynamicInsnNode site;
    private final Type type;
    private final Type functionalInterface;
    private final Type[] captured;
    private final Method constructor;

    /** The method of the interface, as it is declared. */
    private final Type erasedMethod;

    /** The same with the type arguments that it has here. */
    private final Type instantiatedMethod;

    private final Handle implementation;

    /** A serializable lambda, or one with several interfaces, has another factory, and stays as it is. */
    static boolean canReplace(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals(Type.getInternalName(LambdaMetafactory.class))
                && site.bsm.getName().equals("metafactory");
    }

    LambdaClass(ClassNode owner, int number, InvokeDynamicInsnNode site) {
        this.site = site;
        type = Type.getObjectType(owner.name + INFIX + number);
        functionalInterface = Type.getReturnType(site.desc);
        captured = Type.getArgumentTypes(site.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
        erasedMethod = (Type) site.bsmArgs[0];
        implementation = (Handle) site.bsmArgs[1];
        instantiatedMethod = (Type) site.bsmArgs[2];
    }

    /** The instruction that replaces the call site. */
    MethodInsnNode creation() {
        return new MethodInsnNode(INVOKESTATIC, type.getInternalName(), FACTORY, site.desc);
    }

    /** Defines the class as a member of a nest, which lets it call the private method that holds the lambda's body. */
    ClassNode defineIn(ClassNode nestHost) {
        definition.visit(
                nestHost.version,
                ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC,
                type.getInternalName(),
                null,
                OBJECT.getInternalName(),
                new String[] {functionalInterface.getInternalName()});
        definition.visitNestHost(nestHost.name);
        nestHost.visitNestMember(definition.name);
        addConstructor();
        addFactory();
        addInterfaceMethod();
        return definition;
    }

    private GeneratorAdapter add(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, definition);
    }

    private static String field(int place) {
        return "captured" + place;
    }

    private void addConstructor() {
        GeneratorAdapter code = add(ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int place = 0; place < captured.length; place++) {
            definition.visitField(ACC_PRIVATE | ACC_FINAL, field(place), captured[place].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(place);
            code.putField(type, field(place), captured[place]);
        }
        code.returnValue();
    }

    private void addFactory() {
        GeneratorAdapter code = add(ACC_STATIC, new Method(FACTORY, site.desc));
        if (captured.length == 0) {
            constructOnce(code);
        } else {
            construct(code);
        }
        code.returnValue();
    }

    /**
     * A lambda that captures nothing is kept. No static initializer makes it, since that of its interface runs first, and
     * may itself ask for the lambda.
     */
    private void constructOnce(GeneratorAdapter code) {
        definition.visitField(
                ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, INSTANCE, functionalInterface.getDescriptor(), null, null);
        Label made = new Label();
        code.getStatic(type, INSTANCE, functionalInterface);
        code.dup();
        code.ifNonNull(made);
        code.pop();
        construct(code);
        code.dup();
        code.putStatic(type, INSTANCE, functionalInterface);
        code.mark(made);
        code.visitFrame(F_NEW, 0, new Object[0], 1, new Object[] {functionalInterface.getInternalName()});
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(type);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(type, constructor);
    }

    /** It calls the implementation with the captured values, and then its own arguments. */
    private void addInterfaceMethod() {
        GeneratorAdapter code = add(ACC_PUBLIC, new Method(site.name, erasedMethod.getDescriptor()));
        Type owner = Type.getObjectType(implementation.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(implementation.getDesc())));
        Type result = Type.getReturnType(implementation.getDesc());
        if (implementation.getTag() == H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (implementation.getTag() != H_INVOKESTATIC) {
            parameters.add(0, owner);
        }
        loadArguments(code, parameters);
        code.visitMethodInsn(
                opcode(),
                implementation.getOwner(),
                implementation.getName(),
                implementation.getDesc(),
                implementation.isInterface());
        if (!erasedMethod.getReturnType().equals(Type.VOID_TYPE)) {
            Conversions.convert(code, result, erasedMethod.getReturnType());
        }
        code.returnValue();
    }

    private void loadArguments(GeneratorAdapter code, List<Type> parameters) {
        for (int place = 0; place < captured.length; place++) {
            code.loadThis();
            code.getField(type, field(place), captured[place]);
        }
        Type[] erased = erasedMethod.getArgumentTypes();
        Type[] instantiated = instantiatedMethod.getArgumentTypes();
        for (int place = 0; place < erased.length; place++) {
            code.loadArg(place);
            Conversions.convert(code, erased[place], instantiated[place]);
            Conversions.convert(code, instantiated[place], parameters.get(captured.length + place));
        }
    }

    private int opcode() {
        return switch (implementation.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
            case H_INVOKEINTERFACE -> INVOKEINTERFACE;
            case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
            default -> throw new IllegalArgumentException("Code for Java 17 has no lambda like " + implementation);
        };
    }
}
