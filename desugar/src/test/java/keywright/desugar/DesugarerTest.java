package keywright.desugar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

class DesugarerTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void copyTheCompiledCode() throws IOException {
        for (Class<?> member : SugaredCode.class.getNestMembers()) {
            Path file = fileOf(member);
            Files.createDirectories(file.getParent());
            try (InputStream compiled =
                    member.getResourceAsStream(file.getFileName().toString())) {
                Files.write(file, compiled.readAllBytes());
            }
        }
    }

    private Path fileOf(Class<?> type) {
        return folder.resolve(type.getName().replace('.', '/') + ".class");
    }

    @Test
    void rewrittenCodeComputesWhatJavaWouldHaveLinked() throws Exception {
        Desugarer.rewrite(folder);

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Class<?> rewritten = loader.loadClass(SugaredCode.class.getName());
            Supplier<?> code = (Supplier<?>) rewritten.getConstructor().newInstance();

            assertThat(code.get()).isEqualTo(new SugaredCode().get());
        }
    }

    @Test
    void onlySerializableLambdasAndToStringAreLeftToLink() throws IOException {
        assertThat(callSites()).contains("metafactory get", "bootstrap equals", "bootstrap hashCode");

        Desugarer.rewrite(folder);

        assertThat(callSites()).containsOnly("altMetafactory get", "bootstrap toString");
    }

    @Test
    void aSecondRunChangesNothing() throws IOException {
        Desugarer.rewrite(folder);
        Map<Path, String> first = contents();

        Desugarer.rewrite(folder);

        assertThat(contents()).isEqualTo(first);
    }

    @Test
    void classesThatAreCompiledAgainComeOutAsBefore() throws IOException {
        Desugarer.rewrite(folder);
        Map<Path, String> first = contents();
        copyTheCompiledCode();

        Desugarer.rewrite(folder);

        assertThat(contents()).isEqualTo(first);
    }

    @Test
    void theLambdasOfADeletedClassGoToo() throws IOException {
        Desugarer.rewrite(folder);
        for (Class<?> member : SugaredCode.class.getNestMembers()) {
            Files.delete(fileOf(member));
        }

        Desugarer.rewrite(folder);

        assertThat(contents()).isEmpty();
    }

    /** The bootstrap method and the name of each. */
    private List<String> callSites() throws IOException {
        List<String> sites = new ArrayList<>();
        for (Path file : contents().keySet()) {
            ClassNode compiled = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(compiled, 0);
            for (MethodNode method : compiled.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof InvokeDynamicInsnNode site) {
                        sites.add(site.bsm.getName() + " " + site.name);
                    }
                }
            }
        }
        return sites;
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
