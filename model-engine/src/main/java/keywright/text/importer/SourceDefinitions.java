package keywright.text.importer;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema.Unread;
import keywright.text.source.SourceStatement;
import keywright.text.source.SourceStatement.Certainty;
import keywright.text.source.SourceStatement.Purpose;
import keywright.text.source.SourceStatement.Wording;
import keywright.text.source.evaluation.Gap;

/**
 * Adds DDL that stands in no order, such as that of source code, to a schema. It fills in what the scripts lack: each
 * statement is carried out once those that it needs have been, and only if it adds something.
 */
final class SourceDefinitions {
    private static final Pattern HEAD = Pattern.compile(
            "(?is)(?<verb>CREATE|ALTER)\\s++(?:CUSTOM\\s++|MATERIALIZED\\s++)?(?:(?<index>INDEX)\\b.*?\\bON|(?<kind>KEYSPACE|TYPE|TABLE|COLUMNFAMILY|VIEW))\\s++"
                    + "(?:IF\\s++NOT\\s++EXISTS\\s++)?(?:[\\w\"]++\\.)?(?<name>[\\w\"]++)");
    private static final List<String> ORDER = List.of(
            "CREATE KEYSPACE",
            "CREATE TYPE",
            "CREATE TABLE",
            "ALTER TYPE",
            "ALTER TABLE",
            "CREATE INDEX",
            "CREATE VIEW");

    private static final Set<ErrorCode> DONE = Set.of(ErrorCode.ALREADY_EXISTS, ErrorCode.DUPLICATE_NAME);
    /** The refusals that no other statement could lift. */
    private static final Set<ErrorCode> MISTAKES = Set.of(ErrorCode.INVALID_PRIMARY_KEY, ErrorCode.MIXED_COUNTERS);

    private final Importer importer;
    private final Predicate<Path> isMigration;
    private final List<Unread> unread = new ArrayList<>();
    private final Map<String, Integer> standIns = new HashMap<>();
    private final Set<Identifier> madeUp = new HashSet<>();
    private final Set<Identifier> doubtful = new HashSet<>();

    /**
     * One statement.
     *
     * @param action such as {@code CREATE TABLE}
     * @param name of what it creates or changes; for an index, of its table
     * @param isGuessed whether the real one may have more to it
     */
    private record Definition(
            ImportedSchema.Origin place, String text, String action, Identifier name, Trust trust, boolean isGuessed) {
        /** A script may already have done what it does. */
        Definition outdated() {
            return new Definition(place, text, action, name, Trust.FOREIGN, isGuessed);
        }
    }

    /** What it means if a definition is refused. */
    private enum Trust {
        /** It is a mistake. */
        EXACT,
        /** It was not put together right. */
        PIECED,
        /** It is another database's, or out of date. */
        FOREIGN
    }

    /** Takes a test for the source files that are steps of a migration. */
    SourceDefinitions(Importer importer, Predicate<Path> isMigration) {
        this.isMigration = isMigration;
        this.importer = importer;
    }

    List<Unread> unread() {
        return unread;
    }

    /** The tables whose definitions may be incomplete. */
    Set<Identifier> doubtful() {
        return Stream.concat(doubtful.stream(), importer.disputedTables().stream())
                .collect(toSet());
    }

    void addAll(List<SourceStatement> statements) {
        for (Purpose purpose : List.of(Purpose.DEFINITION, Purpose.IMPLIED_DEFINITION)) {
            Set<Identifier> present = tableNames();
            List<Definition> all = statements.stream()
                    .filter(statement -> statement.purpose() == purpose)
                    .flatMap(statement ->
                            statement.wordings().stream().flatMap(wording -> definitionsOf(statement, wording)))
                    .toList();
            List<Definition> wanted = all.stream()
                    .filter(one -> !present.contains(one.name)
                            || (purpose == Purpose.DEFINITION && !one.action.equals("CREATE TABLE")))
                    .filter(one -> !one.action.equals("CREATE KEYSPACE")
                            || present.isEmpty()
                            || all.stream().anyMatch(other -> other.text.contains(one.name + ".")))
                    .toList();
            carryOut(wanted.stream()
                    .map(one -> present.contains(one.name) && !Gap.isIn(one.text) ? one.outdated() : one)
                    .toList());
            wanted.stream().filter(one -> one.isGuessed || lostToNamesake(one)).forEach(one -> doubtful.add(one.name));
            all.stream()
                    .filter(one -> one.action.equals("CREATE TABLE") && present.contains(one.name))
                    .filter(one -> isMigration.test(Path.of(one.place.file())) && givesAnotherKey(one))
                    .forEach(one -> doubtful.add(one.name));
        }
    }

    /** Whether it creates a table of the scripts with another primary key, as a migration may once it has dropped that. */
    private boolean givesAnotherKey(Definition definition) {
        return Importer.ofText("", definition.text, Schema.EMPTY, new Ids(0)).schema().tables().stream()
                .anyMatch(created -> importer.schema().tables().stream()
                        .filter(table -> table.name().equals(definition.name))
                        .map(SchemaCql::primaryKey)
                        .noneMatch(SchemaCql.primaryKey(created)::equals));
    }

    /** Whether it defines a column that its table lacks, as when two programs of a repository use one name. */
    private boolean lostToNamesake(Definition definition) {
        for (ParsedStatement parsed : Cql.parse(definition.text)) {
            if (definition.trust != Trust.FOREIGN
                    && parsed instanceof ParsedStatement.Valid valid
                    && valid.statement() instanceof SchemaChange.CreateTable create) {
                return importer.schema().tables().stream()
                        .filter(table -> table.name().equals(definition.name))
                        .noneMatch(table -> create.columns().stream()
                                .allMatch(column ->
                                        table.column(column.name().identifier()).isPresent()));
            }
        }
        return false;
    }

    /** Takes from a script that is otherwise not read the tables of these names, and the types that they may need. */
    void borrow(Path script, Set<Identifier> tables) {
        String text = new ScriptCleanup(script.toString(), ScriptFiles.read(script)).text();
        take(split(new ImportedSchema.Origin(script.toString(), Span.of(text)), text, Trust.FOREIGN, true), tables);
    }

    /**
     * Takes the tables of these names from a document. It may be out of date, so they are doubtful.
     *
     * @param withStandIns whether to take those too whose names the code fills in
     */
    void borrow(List<SourceStatement> document, Set<Identifier> tables, boolean withStandIns) {
        List<Definition> all = new ArrayList<>();
        Set<Identifier> wanted = new HashSet<>(tables);
        for (SourceStatement statement : document) {
            Wording wording = statement.wordings().get(0);
            ImportedSchema.Origin place =
                    new ImportedSchema.Origin(statement.file().toString(), statement.span());
            all.addAll(split(place, wording.cql(), Trust.FOREIGN, true));
            wording.standIn().filter(name -> withStandIns).map(Identifier::new).ifPresent(wanted::add);
        }
        doubtful.addAll(take(all, wanted));
    }

    /** Carries out the definitions of those of the tables that the schema lacks, and returns their names. */
    private Set<Identifier> take(List<Definition> all, Set<Identifier> tables) {
        Set<Identifier> wanted =
                all.stream().map(Definition::name).filter(tables::contains).collect(toCollection(HashSet::new));
        wanted.removeAll(tableNames());
        if (!wanted.isEmpty()) {
            carryOut(all.stream()
                    .filter(one -> one.action.equals("CREATE TYPE") || wanted.contains(one.name))
                    .toList());
        }
        return wanted;
    }

    private Set<Identifier> tableNames() {
        return importer.schema().tables().stream().map(Table::name).collect(toSet());
    }

    /** A keyspace whose name is not known is no use to the tables. */
    private Stream<Definition> definitionsOf(SourceStatement statement, Wording wording) {
        wording.standIn().map(Identifier::new).ifPresent(madeUp::add);
        Trust trust = !statement.isCassandras()
                ? Trust.FOREIGN
                : wording.certainty() == Certainty.EXACT ? Trust.EXACT : Trust.PIECED;
        return split(
                        new ImportedSchema.Origin(statement.file().toString(), statement.span()),
                        textOf(statement, wording),
                        trust,
                        wording.certainty() == Certainty.GUESSED)
                .stream()
                .filter(one -> !one.action.equals("CREATE KEYSPACE")
                        || wording.standIn().isEmpty());
    }

    /** Tables whose names are not known are not one table for having the same stand-in, so the later ones are numbered. */
    private String textOf(SourceStatement statement, Wording wording) {
        Matcher head = HEAD.matcher(wording.cql());
        if (wording.standIn().isEmpty()
                || !head.find()
                || !(head.group("verb") + head.group("kind")).equalsIgnoreCase("CREATETABLE")) {
            return wording.cql();
        }
        int count = standIns.merge(
                head.group("name"), wording.equals(statement.wordings().get(0)) ? 1 : 0, Integer::sum);
        return count <= 1
                ? wording.cql()
                : new StringBuilder(wording.cql())
                        .insert(head.end(), "_" + count)
                        .toString();
    }

    private static List<Definition> split(ImportedSchema.Origin whole, String text, Trust trust, boolean isGuessed) {
        List<Definition> definitions = new ArrayList<>();
        StatementSplitter.read(text, parsed -> {
            Span span = parsed.span();
            Matcher head = HEAD.matcher(span.textIn(text));
            if (head.lookingAt()) {
                String kind = Optional.ofNullable(head.group("kind")).orElse("INDEX");
                String action = (head.group("verb") + " " + kind)
                        .toUpperCase(Locale.ROOT)
                        .replace("COLUMNFAMILY", "TABLE");
                int start = whole.span().start() + (definitions.isEmpty() ? 0 : span.start());
                Span place = new Span(start, start, whole.span().line() + span.line() - 1, 1);
                definitions.add(new Definition(
                        new ImportedSchema.Origin(whole.file(), place),
                        span.textIn(text),
                        action,
                        SourceQueries.identifier(head.group("name")),
                        trust,
                        isGuessed));
            }
        });
        return definitions;
    }

    private void carryOut(List<Definition> definitions) {
        List<Definition> waiting = new ArrayList<>(definitions);
        waiting.sort(comparing(definition -> ORDER.indexOf(definition.action)));
        int before;
        do {
            before = waiting.size();
            waiting.removeIf(this::settle);
        } while (waiting.size() < before);
        for (Definition refused :
                waiting.stream().filter(one -> one.trust != Trust.FOREIGN).toList()) {
            unread.add(new Unread(refused.place.file(), refused.place.span().line(), whyUnread(refused)));
            doubtful.add(refused.name);
        }
    }

    private String whyUnread(Definition refused) {
        if (Gap.isIn(refused.text)) {
            return SourceQueries.incomplete(refused.text).diagnostic().problem();
        }
        Optional<Diagnostic> refusal = importer.tryOut(refused.text).refusal();
        return madeUp.contains(refused.name)
                        && refusal.map(Diagnostic::code).equals(Optional.of(ErrorCode.UNKNOWN_TABLE))
                ? SourceQueries.CHOSEN_LATER
                : SourceQueries.REFUSED + refusal.map(Diagnostic::problem).orElse("");
    }

    /** Carries a definition out if it can be, and says whether it is done with. */
    private boolean settle(Definition definition) {
        Importer.Trial trial = importer.tryOut(definition.text);
        Optional<ErrorCode> refusal = trial.refusal().map(Diagnostic::code);
        if (refusal.filter(DONE::contains).isPresent() || (refusal.isEmpty() && !trial.changesSchema())) {
            return true;
        }
        boolean isTaken = switch (definition.trust) {
            case EXACT -> refusal.isEmpty() || MISTAKES.contains(refusal.get());
            case PIECED -> refusal.isEmpty();
            case FOREIGN -> !trial.hasMistakes();
        };
        if (isTaken) {
            importer.readAt(definition.place, definition.text, definition.trust == Trust.EXACT);
        }
        return isTaken;
    }
}
