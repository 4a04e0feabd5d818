package keywright.text.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.text.source.syntax.SourceLanguage;

/** The libraries that write statements for an application, and the words in lower case by which a glance knows them. */
@SuppressWarnings("ImmutableEnumChecker") // Its tests hold no state.
enum ClientLibrary {
    JAVA_MAPPERS(
            SourceLanguage.JAVA,
            any(
                    ".driver.mapping",
                    ".mapper.annotations",
                    ".data.cassandra.core.mapping",
                    ".data.cassandra.mapping",
                    ".data.cassandra.repository"),
            any("springframework").and(any("repo"))),
    GOCQLX(SourceLanguage.GO, any("/gocqlx"), any("query(", "querycontext(", "builder(", ".insert()")),
    CQLENGINE(SourceLanguage.PYTHON, any("cqlengine"), any(".objects", ".create(", ".filter(", ".get(", ".all(")),
    EXANDRA(SourceLanguage.ELIXIR, any("exandra"), any("ecto."));

    private final SourceLanguage language;
    private final Predicate<String> imports;
    private final Predicate<String> calls;

    ClientLibrary(SourceLanguage language, Predicate<String> imports, Predicate<String> calls) {
        this.language = language;
        this.imports = imports;
        this.calls = calls;
    }

    static Optional<ClientLibrary> of(SourceLanguage language) {
        return Stream.of(values())
                .filter(library -> library.language == language)
                .findFirst();
    }

    boolean isImportedBy(String text) {
        return imports.test(text);
    }

    /** Whether a file may use it through what another file has imported. */
    boolean mayBeCalledBy(String text) {
        return calls.test(text);
    }

    private static Predicate<String> any(String... words) {
        List<String> all = List.of(words);
        return text -> all.stream().anyMatch(text::contains);
    }
}
