package keywright.text.source;

import static java.util.Comparator.comparing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keywright.concurrent.Cancellation;
import keywright.text.source.driver.CqlengineModels;
import keywright.text.source.evaluation.DefinitionLookup;
import keywright.text.source.evaluation.SourceSet;
import keywright.text.source.syntax.SourceLanguage;

/** Finds the statements in source files. Only those that a glance finds promising are parsed. */
public final class SourceSearch {
    private SourceSearch() {}

    /**
     * The statements, file by file and line by line. Throws a {@code StorageException} if a file cannot be read.
     *
     * @param files each with its path within its repository
     * @param reader gives a file's text
     */
    public static List<SourceStatement> statements(Map<Path, Path> files, Function<Path, String> reader) {
        List<Path> paths = files.keySet().stream().sorted().toList();
        Map<Path, DatabaseSigns> signs = files.entrySet().parallelStream()
                .filter(file -> SourceLanguage.of(file.getKey()).orElseThrow() != SourceLanguage.HOCON)
                .collect(Collectors.toMap(Map.Entry::getKey, file -> DatabaseSigns.of(file.getValue(), file.getKey())));
        Map<Path, DatabaseSigns> around = new HashMap<>(signs);
        signs.forEach((file, own) -> {
            if (own.namesDatabase()) {
                upFrom(file).skip(1).forEach(folder -> around.merge(folder, own, DatabaseSigns::plus));
            }
        });
        boolean hasOthers = signs.values().stream().anyMatch(DatabaseSigns::ofOthers);
        Map<ClientLibrary, List<Path>> importers = paths.stream()
                .filter(file -> signs.getOrDefault(file, DatabaseSigns.NONE).importsLibrary())
                .collect(Collectors.groupingBy(file -> libraryOf(file).orElseThrow()));
        SourceSet sources = new SourceSet(paths, reader);
        CqlengineModels models = new CqlengineModels(importers.getOrDefault(ClientLibrary.CQLENGINE, List.of()).stream()
                .map(sources::parse)
                .toList());
        StatementFinder finder = new StatementFinder(new DefinitionLookup(sources), models);
        for (Path file : paths) {
            Cancellation.check();
            DatabaseSigns own = signs.getOrDefault(file, DatabaseSigns.NONE);
            // Ecto's migrations look alike for all databases, so the file or its folder must speak of Cassandra.
            boolean isBesideCassandra = upFrom(file)
                    .limit(2)
                    .anyMatch(place ->
                            around.getOrDefault(place, DatabaseSigns.NONE).ofCassandra());
            Optional<ClientLibrary> used = libraryOf(file)
                    .filter(library -> own.importsLibrary() || (own.mayCallLibrary() && importers.containsKey(library)))
                    .filter(library -> library != ClientLibrary.EXANDRA || isBesideCassandra);
            used.ifPresent(library -> finder.searchCalls(library, sources.parse(file)));
            if (own.ofStatements()) {
                // A file that names no database is taken to use those of the nearest folder that does.
                DatabaseSigns nearest = upFrom(file)
                        .map(place -> around.getOrDefault(place, DatabaseSigns.NONE))
                        .filter(DatabaseSigns::namesDatabase)
                        .findFirst()
                        .orElse(DatabaseSigns.NONE);
                if (nearest.ofCassandra() || !nearest.ofOthers() || used.equals(Optional.of(ClientLibrary.EXANDRA))) {
                    boolean isClose = upFrom(file)
                            .limit(2)
                            .anyMatch(place -> around.getOrDefault(place, DatabaseSigns.NONE)
                                    .namesDatabase());
                    finder.search(sources.parse(file), !nearest.ofOthers() && (isClose || !hasOthers));
                }
            }
        }
        return StandIns.toldApart(finder.statements()).stream()
                .sorted(comparing(SourceStatement::file)
                        .thenComparing(statement -> statement.span().start()))
                .toList();
    }

    private static Optional<ClientLibrary> libraryOf(Path file) {
        return SourceLanguage.of(file).flatMap(ClientLibrary::of);
    }

    /** The file, and then each folder that holds it. */
    private static Stream<Path> upFrom(Path file) {
        return Stream.concat(
                Stream.of(file),
                Stream.iterate(
                        file.toAbsolutePath().normalize().getParent(), folder -> folder != null, Path::getParent));
    }
}
