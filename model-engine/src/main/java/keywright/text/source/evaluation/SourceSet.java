package keywright.text.source.evaluation;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceLanguage;

/** An application's source files. Each is read and parsed only when something is looked for in it. */
public final class SourceSet {
    private static final Pattern WORD = Pattern.compile("[\\w-]++");
    private static final Pattern IMPORT =
            Pattern.compile("\\b(?:import|from|require\\w*+|use|using|include\\w*+|alias|open)\\b");

    private static final Pattern GO_MODULE = Pattern.compile("(?m)^module\\h++([^\\s\"]++)");
    private static final int MOST_NAMESAKES = 4;

    private final Function<Path, String> reader;
    private final Map<Path, SourceLanguage> languages = new HashMap<>();
    private final Map<String, List<Path>> byModule = new HashMap<>();
    private final Map<Path, List<Path>> byFolder = new HashMap<>();
    private final List<Path> settings = new ArrayList<>();
    private final Map<Path, String> texts = new HashMap<>();
    private final Map<Path, String> importPaths = new HashMap<>();
    private final Map<Path, SourceFile> parsed = new HashMap<>();
    private final Map<SourceFile, Set<Path>> neighbours = new HashMap<>();

    /** Takes files whose names tell their language. */
    public SourceSet(List<Path> files, Function<Path, String> reader) {
        this.reader = reader;
        for (Path file : files) {
            SourceLanguage language = SourceLanguage.of(file).orElseThrow();
            languages.put(file, language);
            byModule.computeIfAbsent(moduleOf(file), key -> new ArrayList<>()).add(file);
            byFolder.computeIfAbsent(file.resolveSibling(""), key -> new ArrayList<>())
                    .add(file);
            if (language == SourceLanguage.HOCON) {
                settings.add(file);
            }
        }
    }

    public SourceFile parse(Path file) {
        return parsed.computeIfAbsent(file, key -> new SourceFile(file, languageOf(file), text(file)));
    }

    /** The files that hold a word, of those that this one imports, names or lies beside. */
    public List<SourceFile> near(SourceFile file, Predicate<Path> wanted, String word) {
        return holding(
                neighbours.computeIfAbsent(file, this::neighboursOf).stream()
                        .filter(wanted)
                        .toList(),
                word);
    }

    boolean holds(Path file, String word) {
        return text(file).contains(word);
    }

    /** The files of a module that hold a word, and that this one can use. */
    List<SourceFile> inModule(String module, SourceFile file, String word) {
        return holding(
                byModule.getOrDefault(plain(module), List.of()).stream()
                        .filter(other -> canUse(file, other) && mayImport(file, other))
                        .toList(),
                word);
    }

    /** Go imports a package by its module's name and its folder's path from there, which tells it from its namesakes. */
    private boolean mayImport(SourceFile file, Path other) {
        return file.language() != SourceLanguage.GO
                || file.text().contains(importPaths.computeIfAbsent(other.resolveSibling(""), this::importPath));
    }

    /** A folder as an import ends with it; empty if no {@code go.mod} tells. */
    private String importPath(Path folder) {
        String path = "\"";
        for (Path step = folder.toAbsolutePath().normalize(); step != null; step = step.getParent()) {
            Path module = step.resolve("go.mod");
            if (Files.exists(module)) {
                Matcher name = GO_MODULE.matcher(text(module));
                return name.find() ? name.group(1) + path : "";
            }
            path = "/" + step.getFileName() + path;
        }
        return "";
    }

    List<SourceFile> settingsWith(String word) {
        return holding(settings, word);
    }

    /** The name by which code imports a file, in a form that ignores how words are joined. */
    static String moduleOf(Path file) {
        String name = String.valueOf(file.getFileName());
        String stem = name.substring(0, name.lastIndexOf('.'));
        boolean isFolders =
                name.endsWith(".go") || Set.of("__init__", "index", "mod").contains(stem);
        return plain(
                isFolders
                        ? String.valueOf(
                                file.toAbsolutePath().resolveSibling("").getFileName())
                        : stem);
    }

    static String plain(String name) {
        return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
    }

    private List<SourceFile> holding(List<Path> files, String word) {
        return files.stream().filter(file -> holds(file, word)).map(this::parse).toList();
    }

    private Set<Path> neighboursOf(SourceFile file) {
        Set<Path> found = new LinkedHashSet<>(byFolder.getOrDefault(file.path().resolveSibling(""), List.of()));
        // A class is named with a capital, wherever it stands. Go names a package before each use of it.
        if (file.language() != SourceLanguage.GO) {
            boolean importsModules = !SourceLanguage.JAVA.canUse(file.language());
            file.text()
                    .lines()
                    .flatMap(line -> {
                        boolean imports = importsModules && IMPORT.matcher(line).find();
                        return WORD.matcher(line)
                                .results()
                                .map(MatchResult::group)
                                .filter(word -> imports || Character.isUpperCase(word.charAt(0)));
                    })
                    .distinct()
                    .forEach(word -> found.addAll(nearest(byModule.getOrDefault(plain(word), List.of()), file.path())));
        }
        found.removeIf(other -> !canUse(file, other));
        return found;
    }

    /** A large repository has dozens of modules with names such as Types or utils. */
    private static List<Path> nearest(List<Path> namesakes, Path file) {
        return namesakes.stream()
                .sorted(comparingInt(other -> -sharedFolders(file, other)))
                .limit(MOST_NAMESAKES)
                .toList();
    }

    static int sharedFolders(Path one, Path other) {
        int shared = 0;
        while (shared < Math.min(one.getNameCount(), other.getNameCount())
                && one.getName(shared).equals(other.getName(shared))) {
            shared++;
        }
        return shared;
    }

    private boolean canUse(SourceFile file, Path other) {
        return !other.equals(file.path()) && file.language().canUse(languageOf(other));
    }

    private SourceLanguage languageOf(Path file) {
        return requireNonNull(languages.get(file));
    }

    private String text(Path file) {
        return texts.computeIfAbsent(file, reader);
    }
}
