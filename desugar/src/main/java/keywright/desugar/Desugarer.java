package keywright.desugar;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a folder of compiled classes in place. Those that it has rewritten before are left as they are. */
public final class Desugarer {
    private final Path folder;

    /** By name, and in order, so that the same classes always give the same bytes. */
    private final Map<String, ClassNode> classes = new TreeMap<>();

    private final Set<ClassNode> changed = new LinkedHashSet<>();

    private Desugarer(Path folder) {
        this.folder = folder;
    }

    /** The only argument is the folder. */
    public static void main(String[] args) throws IOException {
        rewrite(Path.of(args[0]));
    }

    static void rewrite(Path folder) throws IOException {
        Desugarer desugarer = new Desugarer(folder);
        desugarer.read();
        desugarer.deleteStaleLambdas();
        desugarer.classes.values().forEach(desugarer::rewrite);
        desugarer.write();
    }

    private void read() throws IOException {
        try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (file, attributes) -> isClass(file))) {
            for (Path file : files.toList()) {
                ClassNode read = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(read, 0);
                classes.put(read.name, read);
            }
        }
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class");
    }

    /** Those of a class that has since been compiled again, or deleted. */
    private void deleteStaleLambdas() throws IOException {
        for (ClassNode lambda : classes.values()) {
            if (lambda.name.contains(LambdaClass.INFIX) && !isListedInItsNest(lambda)) {
                Files.delete(fileOf(lambda));
            }
        }
    }

    private boolean isListedInItsNest(ClassNode member) {
        ClassNode host = classes.get(member.nestHostClass);
        return host != null && requireNonNullElse(host.nestMembers, List.of()).contains(member.name);
    }

    private void rewrite(ClassNode owner) {
        int lambdas = 0;
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canReplace(site)) {
                    ClassNode nestHost = nestHostOf(owner);
                    LambdaClass lambda = new LambdaClass(owner, ++lambdas, site);
                    method.instructions.set(site, lambda.creation());
                    changed.addAll(List.of(lambda.defineIn(nestHost), owner, nestHost));
                } else if (instruction instanceof InvokeDynamicInsnNode site && RecordMethod.canReplace(site)) {
                    new RecordMethod(owner, method).rewrite();
                    changed.add(owner);
                }
            }
        }
    }

    private ClassNode nestHostOf(ClassNode member) {
        return member.nestHostClass == null ? member : requireNonNull(classes.get(member.nestHostClass));
    }

    private void write() throws IOException {
        for (ClassNode rewritten : changed) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            rewritten.accept(writer);
            Files.write(fileOf(rewritten), writer.toByteArray());
        }
    }

    private Path fileOf(ClassNode compiled) {
        return folder.resolve(compiled.name + ".class");
    }
}
