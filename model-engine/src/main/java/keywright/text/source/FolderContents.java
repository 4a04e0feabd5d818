package keywright.text.source;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import keywright.concurrent.Cancellation;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;
import keywright.text.source.syntax.SourceLanguage;

/**
 * The files under a folder that may hold an application's CQL, in the order of their paths. Hidden folders, dependencies
 * and build output are left out. Only the names below the folder count, so one that is named directly is always read.
 *
 * @param scripts CQL files and their templates
 * @param testScripts those that belong to tests
 * @param sources source code, without that of tests
 * @param documents settings, shell scripts and manuals, which may hold DDL too
 */
public record FolderContents(List<Path> scripts, List<Path> testScripts, List<Path> sources, List<Path> documents) {
    /** A longer source file is generated or bundled. */
    private static final ByteSize LARGEST_SOURCE = ByteSize.megabytes(1);

    private static final Set<String> DEPENDENCIES = Set.of(
            "node_modules",
            "bower_components",
            "vendor",
            "site-packages",
            "venv",
            "__pycache__",
            "third_party",
            "deps");
    /** Below a folder of sources, these are names of packages. */
    private static final Set<String> OUTPUT =
            Set.of("target", "build", "_build", "out", "dist", "dist-newstyle", "obj");

    private static final Set<String> BUILD_FILES =
            Set.of("pom.xml", "build.gradle", "build.gradle.kts", "Cargo.toml", "package.json");
    private static final Set<String> SOURCE_ROOTS = Set.of("src", "main", "lib", "internal", "pkg");
    private static final Pattern TEST_FOLDER = Pattern.compile(
            "(?i:(.*[-_.])?(tests?|specs?|testing|testdata|testkit|test[-_]?(utils?|helpers?|suite)|fixtures|mocks|e2e|benchmarks?|jmh)_*|multi-jvm)|.*[a-z](Tests?|Fixtures)");
    private static final Pattern TEST_FILE =
            Pattern.compile("(test_.*|conftest|(.*[-_.])?(tests?|spec|SUITE|min)|.*[a-z0-9](Tests?|Spec|IT))\\.\\w++");
    private static final Pattern SCRIPT =
            Pattern.compile(".*\\.(cql3?(\\.(tmpl|tpl|template|j2|jinja2?|erb|eex|mustache|hbs|ftl|vm|in|txt))?)");
    private static final Pattern DOCUMENT = Pattern.compile(
            "(?i).*\\.(toml|ya?ml|xml|properties|ini|cfg|conf|sh|bash|ps1|md|rst|adoc)|Dockerfile|Makefile|README");
    /** Files that may be CQL or not. */
    private static final Pattern SQL = Pattern.compile("(?i).*\\.(sql|ddl)|.*(cql|schema).*\\.(txt|tmpl|template|j2)");

    /** Throws a {@link StorageException} if the folder cannot be listed. */
    public static FolderContents of(Path folder) {
        FolderContents found =
                new FolderContents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        try {
            // Through its dot, a folder is entered even if it is named by a link.
            Path root = folder.resolve(".");
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                private int testDepth;

                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    Cancellation.check();
                    if (!inner.equals(root) && isLeftOut(root.relativize(inner), inner)) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    testDepth += testDepth > 0 || isOfTests(inner) ? 1 : 0;
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult postVisitDirectory(Path inner, IOException failure) throws IOException {
                    testDepth = Math.max(0, testDepth - 1);
                    return super.postVisitDirectory(inner, failure);
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() || Files.isRegularFile(file)) {
                        found.add(folder, root.relativize(file), testDepth > 0, attributes.size());
                    }
                    return FileVisitResult.CONTINUE;
                }

                /** A database's own volume often lies in a checkout, and belongs to another user. */
                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    return file.equals(root) ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw StorageException.reading(folder, e);
        }
        List.of(found.scripts, found.testScripts, found.sources, found.documents)
                .forEach(Collections::sort);
        return found;
    }

    /** Whether a file's name says that it is CQL, or a template of it. */
    public static boolean isScript(Path file) {
        return SCRIPT.matcher(nameOf(file).toLowerCase(Locale.ROOT)).matches();
    }

    /** Whether a file's name says that it is source code. */
    public static boolean isSource(Path file) {
        return SourceLanguage.of(file).isPresent();
    }

    private void add(Path folder, Path relative, boolean isAmongTests, long size) {
        Path file = folder.resolve(relative);
        String name = nameOf(file);
        if (name.startsWith(".")) {
            return;
        }
        if (isScript(file)
                || (SQL.matcher(name).matches()
                        && size < LARGEST_SOURCE.bytes()
                        && DatabaseSigns.isCql(relative, file))) {
            (isAmongTests ? testScripts : scripts).add(file);
        } else if (!isAmongTests
                && isSource(file)
                && size < LARGEST_SOURCE.bytes()
                && !TEST_FILE.matcher(name).matches()) {
            sources.add(file);
        }
        if (!isAmongTests
                && size < LARGEST_SOURCE.bytes()
                && DOCUMENT.matcher(name).matches()) {
            documents.add(file);
        }
    }

    private static boolean isLeftOut(Path relative, Path folder) {
        String name = nameOf(folder);
        boolean isAmongSources = false;
        for (Path step : relative) {
            isAmongSources |= SOURCE_ROOTS.contains(step.toString());
        }
        return name.startsWith(".")
                || DEPENDENCIES.contains(name)
                || (OUTPUT.contains(name)
                        && (!isAmongSources
                                || BUILD_FILES.stream()
                                        .map(folder::resolveSibling)
                                        .anyMatch(Files::exists)))
                || (name.equals("bin") && Files.isDirectory(folder.resolveSibling("obj")));
    }

    /** In sbt's layout, {@code src/it} holds the integration tests. */
    private static boolean isOfTests(Path folder) {
        return TEST_FOLDER.matcher(nameOf(folder)).matches() || folder.endsWith(Path.of("src", "it"));
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
