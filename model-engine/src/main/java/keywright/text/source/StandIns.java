package keywright.text.source;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.types.Identifier;
import keywright.text.source.SourceStatement.Wording;
import keywright.text.source.evaluation.Gap;

/** Makes up names for the tables that an application names only as it runs. */
final class StandIns {
    static final String NAMELESS = "unnamed";

    private static final Pattern CREATES = Pattern.compile("(?i)\\bCREATE\\s++TABLE\\b");
    private static final Set<String> OF_ANY_SETTING =
            Set.of("this", "self", "get", "name", "settings", "config", "conf", "cfg");
    private static final Set<String> OF_ANY_DEFINITION = Set.of("""
            create init ensure get if not exists table tables schema ddl cql sql query statement statements stmt \
            template impl dao repository cassandra scylla scylladb""".split(" "));

    /** A stand-in as one file uses it. */
    private record Use(Path file, String standIn) {}

    private StandIns() {}

    /** For a name with gaps: its known part, or else the name of what fills them. */
    static String of(String name) {
        String known = name.replaceAll(Gap.PATTERN + "|\"", "").replaceAll("^_++|_++$", "");
        return asName(known.isEmpty() ? words(name, OF_ANY_SETTING) : known).orElse(NAMELESS);
    }

    /**
     * A stand-in that says nothing, or under which several files create tables, gives way to the name of the constant,
     * function or file that creates the table. That holds for all statements of the file.
     */
    static List<SourceStatement> toldApart(List<SourceStatement> statements) {
        Map<Use, List<SourceStatement>> creations = statements.stream()
                .filter(statement -> created(statement).isPresent())
                .collect(groupingBy(statement ->
                        new Use(statement.file(), created(statement).orElseThrow())));
        Map<String, Set<Path>> files =
                creations.keySet().stream().collect(groupingBy(Use::standIn, mapping(Use::file, toSet())));
        Map<Use, String> names = new HashMap<>();
        creations.forEach((use, creators) -> {
            if (creators.size() == 1
                    && (use.standIn.equals(NAMELESS)
                            || files.getOrDefault(use.standIn, Set.of()).size() > 1)) {
                after(creators.get(0).name()).ifPresent(name -> names.put(use, name));
            }
        });
        return statements.stream()
                .map(statement -> statement.worded(statement.wordings().stream()
                        .map(wording -> wording.standIn()
                                .map(standIn -> names.get(new Use(statement.file(), standIn)))
                                .map(name -> renamed(wording, name))
                                .orElse(wording))
                        .toList()))
                .toList();
    }

    /** The name for a table whose definition is called so, as in {@code EventTable.createCql}. The last part counts first. */
    static Optional<String> after(String definition) {
        int dot = definition.lastIndexOf('.');
        return asName(words(definition.substring(dot + 1), OF_ANY_DEFINITION))
                .or(() -> asName(words(definition.substring(0, dot + 1), OF_ANY_DEFINITION)));
    }

    /** The stand-in of the table that a statement creates, if it creates one that has a stand-in. */
    static Optional<String> created(Wording wording) {
        return wording.standIn().filter(name -> CREATES.matcher(wording.cql()).find());
    }

    private static Optional<String> created(SourceStatement statement) {
        return created(statement.wordings().get(0));
    }

    static Wording renamed(Wording wording, String name) {
        String cql = wording.cql()
                .replaceAll(
                        "(?i)(\\b(?:FROM|INTO|UPDATE|TABLE|EXISTS|ON)\\s++(?:[\\w\"]++\\.)?)"
                                + wording.standIn().orElseThrow() + "\\b",
                        "$1" + name);
        return new Wording(cql, wording.certainty(), Optional.of(name));
    }

    private static String words(String name, Set<String> leftOut) {
        return Stream.of(name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_")
                        .toLowerCase(Locale.ROOT)
                        .split("[^a-z0-9]++"))
                .filter(word -> !word.isEmpty() && !leftOut.contains(word))
                .collect(joining("_"));
    }

    /** Empty for what CQL would take only in quotes. */
    private static Optional<String> asName(String words) {
        return Optional.of(words.toLowerCase(Locale.ROOT))
                .filter(name ->
                        !name.isEmpty() && Identifier.unquoted(name).toString().equals(name));
    }
}
