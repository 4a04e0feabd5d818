package keywright.text.importer;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.diagnostics.Span;
import keywright.storage.StorageException;
import keywright.text.source.FolderContents;

/** Decides which of a repository's scripts to read, and in what order. Files that are named directly keep theirs. */
final class InputLayout {
    private static final Pattern VERSIONED = Pattern.compile(
            "(?i)(?:v|ver|version|release|r(?=__))?[-_]?(?:[0-9]|__).*|.*(?:migrat|upgrad|patch|evolution|changelog).*|.*[-_.]v[0-9][0-9.]*+(?:[-_.].*)?");
    /** A folder named only {@code v2} is more often that of an API or a driver. */
    private static final Pattern OF_MIGRATION = Pattern.compile("(?i).*(?:migrat|upgrad).*|v?_?[0-9].*\\.[a-z]++");

    private static final Pattern DEFINITION = Pattern.compile(
            "(?im)(?:^|;)\\h*+(CREATE|DROP)\\s++(KEYSPACE|TYPE|TABLE|COLUMNFAMILY)\\s++(?:IF\\s++(?:NOT\\s++)?EXISTS\\s++)?(?:[^(;\\n]{0,200}?\\.(?=[\\w\"]++\\s*+[(;]))?([^\\s(;]++)");
    private static final Pattern KEYSPACE = Pattern.compile(
            "(?im)^\\h*+(?:USE|CREATE\\s++KEYSPACE(?:\\s++IF\\s++NOT\\s++EXISTS)?)\\s++([a-z\"][\\w\"]*+)");

    private final List<ScriptFile> scripts = new ArrayList<>();
    private final List<Path> retired = new ArrayList<>();
    private final List<Path> ofTests = new ArrayList<>();
    private final Map<Path, Path> sources = new HashMap<>();
    private final Map<Path, Path> documents = new LinkedHashMap<>();
    private final List<ImportNote> notes = new ArrayList<>();
    private final Map<Path, Summary> summaries = new HashMap<>();

    /**
     * A script to read.
     *
     * @param series the folder of the migrations that it is one of, and otherwise the file itself
     * @param mayOverlap whether it may say again what another series says: it is a migration, or was found in a folder
     */
    record ScriptFile(Path file, Path series, boolean mayOverlap) {}

    /** What is read first comes first, since the later ones may need it. */
    private enum Stage {
        KEYSPACE,
        TYPE,
        TABLE,
        MIGRATION,
        REST
    }

    private record Glimpse(boolean creates, Stage kind, String name) {}

    /** What a glance at a script shows that it creates. */
    private record Summary(Stage stage, Set<String> tables, boolean drops, Set<String> keyspaces) {}

    /** Throws a {@link StorageException} if a path cannot be read. */
    InputLayout(List<Path> paths) {
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                addFolder(path);
            } else if (FolderContents.isSource(path)) {
                sources.put(path, path.getFileName());
            } else {
                boolean isMigration = isVersion(path);
                scripts.add(new ScriptFile(path, isMigration ? path.resolveSibling("") : path, isMigration));
            }
        }
    }

    List<ScriptFile> scripts() {
        return scripts;
    }

    /** Earlier versions of the schema, the newest first. */
    List<Path> retired() {
        return retired;
    }

    List<Path> ofTests() {
        return ofTests;
    }

    /** Each with its path within its folder. */
    Map<Path, Path> sources() {
        return sources;
    }

    /** Each with its path within its folder. */
    Map<Path, Path> documents() {
        return documents;
    }

    /** On the files that are not read. */
    List<ImportNote> notes() {
        return notes;
    }

    /** Whether a source file is a step of a migration, by its own name or its folder's. */
    boolean isMigration(Path source) {
        Path relative = sources.getOrDefault(source, source.getFileName());
        return Stream.iterate(relative, step -> step != null, Path::getParent)
                .limit(2)
                .anyMatch(step ->
                        OF_MIGRATION.matcher(String.valueOf(step.getFileName())).matches());
    }

    boolean createsAnything() {
        return scripts.stream().anyMatch(script -> summary(script.file).stage != Stage.REST);
    }

    private void addFolder(Path folder) {
        FolderContents contents = FolderContents.of(folder);
        if (contents.scripts().isEmpty() && contents.sources().isEmpty()) {
            throw new StorageException(
                    "Cannot read " + folder + ": the folder holds no .cql file and no source code, other than tests.");
        }
        contents.sources().forEach(file -> sources.put(file, folder.relativize(file)));
        contents.documents().forEach(file -> documents.put(file, folder.relativize(file)));
        ofTests.addAll(contents.testScripts());
        List<ScriptFile> found = new ArrayList<>();
        for (Path file : contents.scripts().stream()
                .sorted(comparing(ScriptFiles::sortKey))
                .toList()) {
            if (ScriptFiles.undoesMigration(file)) {
                note(file, "This file undoes a migration, so it is not read.");
            } else {
                found.add(new ScriptFile(file, seriesOf(folder, file), true));
            }
        }
        scripts.addAll(withoutOlderVersions(ordered(found, folder)));
    }

    /** The folder that holds the versions, which the file's name or its own folder's tells. */
    private static Path seriesOf(Path folder, Path file) {
        Path series = file;
        for (Path step = file; !step.equals(folder) && step.getParent() != null; step = step.getParent()) {
            if (isVersion(step)) {
                series = step.getParent();
            } else if (!step.equals(file)) {
                break;
            }
        }
        return series;
    }

    private static boolean isVersion(Path entry) {
        return VERSIONED.matcher(String.valueOf(entry.getFileName())).matches();
    }

    /** Each subfolder's scripts stay together, since a keyspace that one of them creates holds for the rest. */
    private List<ScriptFile> ordered(List<ScriptFile> files, Path folder) {
        Map<Path, List<ScriptFile>> entries = files.stream()
                .collect(groupingBy(
                        script -> folder.resolve(folder.relativize(script.file).getName(0)),
                        LinkedHashMap::new,
                        toList()));
        return entries.entrySet().stream()
                .sorted(comparing(entry -> stage(entry.getKey(), entry.getValue())))
                .flatMap(entry -> (Files.isDirectory(entry.getKey())
                                ? ordered(entry.getValue(), entry.getKey())
                                : entry.getValue())
                        .stream())
                .toList();
    }

    private Stage stage(Path entry, List<ScriptFile> files) {
        if (isVersion(entry)) {
            return Stage.MIGRATION;
        }
        // A folder of fixes creates nothing, and may need any of the other migrations.
        boolean createsNothing = files.stream().allMatch(script -> summary(script.file).stage == Stage.REST);
        return createsNothing
                ? Stage.REST
                : Collections.min(files.stream()
                        .map(script -> script.series.equals(script.file) ? summary(script.file).stage : Stage.MIGRATION)
                        .toList());
    }

    private List<ScriptFile> withoutOlderVersions(List<ScriptFile> files) {
        List<ScriptFile> kept = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            ScriptFile script = files.get(i);
            Optional<ScriptFile> newer = files.subList(i + 1, files.size()).stream()
                    .filter(later -> later.series.equals(script.series))
                    .takeWhile(later -> !summary(later.file).drops)
                    .filter(later -> replaces(later.file, script.file))
                    .reduce((earlier, later) -> later);
            if (newer.isPresent()) {
                note(
                        script.file,
                        "This version of the schema gives way to " + script.series.relativize(newer.get().file) + ".");
                retired.add(0, script.file);
            } else {
                kept.add(script);
            }
        }
        return kept;
    }

    /** A migration may create one table again by mistake. A version creates most of them again, or has the same name. */
    private boolean replaces(Path later, Path earlier) {
        Set<String> tables = summary(earlier).tables;
        long again = tables.stream().filter(summary(later).tables::contains).count();
        boolean isNamesake = unnumbered(later).equals(unnumbered(earlier))
                && !unnumbered(later).matches(".*__.*|\\W*+cql");
        return 2 * again > tables.size()
                && (again > 1 || isNamesake)
                && summary(later).keyspaces.equals(summary(earlier).keyspaces);
    }

    private static String unnumbered(Path file) {
        return String.valueOf(file.getFileName()).replaceAll("[0-9]", "");
    }

    private Summary summary(Path file) {
        return summaries.computeIfAbsent(file, key -> {
            String text = ScriptFiles.read(file);
            List<Glimpse> definitions = DEFINITION
                    .matcher(text)
                    .results()
                    .map(found -> new Glimpse(
                            found.group(1).equalsIgnoreCase("CREATE"),
                            Stage.valueOf(
                                    found.group(2).toUpperCase(Locale.ROOT).replace("COLUMNFAMILY", "TABLE")),
                            found.group(3).toLowerCase(Locale.ROOT)))
                    .toList();
            List<Glimpse> created =
                    definitions.stream().filter(Glimpse::creates).toList();
            return new Summary(
                    created.stream().map(Glimpse::kind).sorted().findFirst().orElse(Stage.REST),
                    created.stream()
                            .filter(one -> one.kind == Stage.TABLE)
                            .map(Glimpse::name)
                            .collect(toSet()),
                    created.size() < definitions.size(),
                    KEYSPACE.matcher(text)
                            .results()
                            .map(found -> found.group(1))
                            .collect(toSet()));
        });
    }

    private void note(Path file, String message) {
        notes.add(new ImportNote(ImportNote.Kind.INFO, file.toString(), new Span(0, 0, 1, 1), null, message));
    }
}
