package keywright.text.importer;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toCollection;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.engine.plan.ForeignIndexReads;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema.Query;
import keywright.text.importer.ImportedSchema.Unread;
import keywright.text.source.SourceStatement;
import keywright.text.source.SourceStatement.Certainty;
import keywright.text.source.SourceStatement.Wording;
import keywright.text.source.evaluation.Gap;

/**
 * Fits the reads and writes of source code to a schema. One that the schema refuses is a mistake only if nothing that
 * was guessed about it could be the cause. Otherwise it is unread.
 */
final class SourceQueries {
    static final String REFUSED = "As far as it could be put together, it is refused. ";

    static final String CHOSEN_LATER = "Its table is chosen when it runs.";

    /** The refusals that no value could cause. */
    private static final Set<ErrorCode> OF_SHAPE = Set.of(
            ErrorCode.NEEDS_FILTERING,
            ErrorCode.INCOMPLETE_KEY,
            ErrorCode.INVALID_RESTRICTION,
            ErrorCode.INVALID_ORDERING);

    private static final Pattern REMOVED_FUNCTION = Pattern.compile("(?i)\\b(?:dateOf|unixTimestampOf)(?=\\s*+\\()");
    private static final Pattern NAMED_TABLE =
            Pattern.compile("(?i)\\b(?:FROM|INTO|UPDATE)\\s++(?:(\\w++|\"\\w++\")\\.)?+(\\w++|\"\\w++\")");
    /** Text that is never listed as unread: a sentence such as "Select a file", or a read of the server's own tables. */
    private static final Pattern NO_QUERY =
            Pattern.compile("(?s)[A-Z][a-z]++\\s++[a-z].*|(?i).*\\bFROM\\s++system(?:_\\w++)?\\..*");

    private static final int LONGEST_SHOWN = 300;
    /** A file and the two folders above it. */
    private static final int NEAREST_PLACES = 3;

    private final Schema schema;
    private final Set<Identifier> doubtful;
    private final Predicate<Path> isMigration;
    private final List<Query> queries = new ArrayList<>();
    private final List<ImportNote> notes = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();

    /** A statement in the keyspace of its table, and why the schema refuses it if it does. */
    private record Fit(
            String text, ParsedStatement.Valid parsed, NameResolver scope, Table table, Optional<Diagnostic> refusal) {}

    /**
     * Finds the table of each read and write, and lists those that have none as unread.
     *
     * @param doubtful the tables whose definitions may be incomplete
     * @param isMigration whether a file's statements run on the schema as it was at some time
     */
    SourceQueries(
            List<SourceStatement> statements, Schema schema, Set<Identifier> doubtful, Predicate<Path> isMigration) {
        this.isMigration = isMigration;
        this.schema = schema;
        this.doubtful = doubtful;
        statements.stream()
                .filter(statement -> statement.purpose() == SourceStatement.Purpose.QUERY)
                .forEach(this::add);
    }

    List<Query> queries() {
        return queries;
    }

    List<ImportNote> notes() {
        return notes;
    }

    List<Unread> unread() {
        return unread;
    }

    /** The tables that statements name, and a schema lacks. */
    static Set<Identifier> missing(List<SourceStatement> statements, Schema schema) {
        Set<Identifier> names = statements.stream()
                .filter(statement -> statement.isCassandras() && statement.purpose() == SourceStatement.Purpose.QUERY)
                .flatMap(statement -> statement.wordings().stream())
                .filter(wording -> wording.standIn().isEmpty())
                .flatMap(wording -> NAMED_TABLE.matcher(wording.cql()).results())
                .filter(named -> named.group(1) == null || !Names.isSystemKeyspace(identifier(named.group(1))))
                .map(named -> identifier(named.group(2)))
                .collect(toCollection(HashSet::new));
        schema.tables().forEach(table -> names.remove(table.name()));
        return names;
    }

    /** A name as CQL writes it, in quotes or without. */
    static Identifier identifier(String written) {
        return written.startsWith("\"") ? new Identifier(written.replace("\"", "")) : Identifier.unquoted(written);
    }

    private void add(SourceStatement statement) {
        List<String> reasons = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Wording wording : statement.wordings()) {
            for (ParsedStatement parsed : Cql.parse(wording.cql())) {
                try {
                    NoteCollector remarks = new NoteCollector();
                    fit(parsed, wording, statement, remarks)
                            .map(fit -> wording.certainty() == Certainty.PARTIAL ? withoutLastClause(fit) : fit)
                            .filter(fit -> taken.add(fit.text))
                            .ifPresent(fit -> take(statement, fit, remarks));
                } catch (Refusal refusal) {
                    boolean isOthers = !statement.isCassandras()
                            || NO_QUERY.matcher(wording.cql()).matches();
                    if (!isOthers) {
                        reasons.add(refusal.diagnostic().problem());
                    }
                }
            }
        }
        if (taken.isEmpty() && !reasons.isEmpty()) {
            unread.add(new Unread(statement.file().toString(), statement.span().line(), reasons.get(0)));
        }
    }

    private void take(SourceStatement statement, Fit fit, NoteCollector remarks) {
        String file = statement.file().toString();
        queries.add(new Query(
                file,
                statement.span(),
                fit.text,
                fit.parsed,
                fit.scope,
                statement.settings(),
                Optional.of(statement.name())));
        notes.addAll(remarks.at(new ImportedSchema.Origin(file, statement.span()), fit.table.qualifiedName()));
    }

    /** Empty for a statement on the server's own tables, and a {@link Refusal} with the reason for one that is unread. */
    private Optional<Fit> fit(
            ParsedStatement parsed, Wording wording, SourceStatement statement, NoteCollector remarks) {
        String text = inCassandra5(parsed, parsed.span().textIn(wording.cql()), remarks);
        ParsedStatement.Valid valid = parse(text);
        QualifiedName name = DefaultKeyspace.tableOf(valid.statement());
        if (name == null) {
            throw incomplete(text);
        }
        if (name.keyspace() != null && Names.isSystemKeyspace(name.keyspace().identifier())) {
            return Optional.empty();
        }
        List<Table> named = schema.tables().stream()
                .filter(table -> table.name().equals(name.identifier()))
                .toList();
        if (wording.standIn().isPresent()
                && named.stream()
                        .allMatch(table -> on(table, text, name).refusal.isPresent())) {
            return Optional.of(inferred(text, name, statement));
        }
        if (named.isEmpty()) {
            throw unreadable("No table " + name.identifier() + " was found.");
        }
        Optional<Table> stated =
                name.keyspace() == null ? Optional.empty() : new NameResolver(schema, null).findTable(name);
        List<Fit> fits = stated.map(List::of).orElse(named).stream()
                .map(table -> on(table, text, name))
                .toList();
        // Of namesakes in several keyspaces, it is meant for the one with which it gets furthest.
        Fit best = Collections.max(
                fits,
                comparingInt(fit ->
                        fit.refusal.map(refusal -> refusal.span().start()).orElse(Integer.MAX_VALUE)));
        if (best.refusal.isPresent()
                && !(statement.isCassandras()
                        && isMistake(best.refusal.get().code(), wording.certainty())
                        && !isMigration.test(statement.file())
                        && !doubtful.contains(name.identifier()))) {
            throw unreadable(REFUSED + best.refusal.get().problem());
        }
        return Optional.of(best);
    }

    /** Takes a read whose last clause is unknown only if it already names its partitions, which no clause could change. */
    private Fit withoutLastClause(Fit fit) {
        if (new Planner(schema, fit.table.keyspace()).planUnpaged(fit.parsed.statement()) instanceof ReadPlan read
                && read.partitions().isNamed()
                && !read.filtering().isAllowed()) {
            return fit;
        }
        throw incomplete(fit.text + " ...");
    }

    /** The text without other vendors' clauses, and with today's names for functions that have been removed. */
    private String inCassandra5(ParsedStatement parsed, String text, NoteCollector remarks) {
        String portable = parsed instanceof ParsedStatement.Malformed && !Gap.isIn(text)
                ? Dialects.rewrittenWords(
                                text, new NameResolver(schema, null), remarks, new VendorClauses(text, remarks))
                        .toString()
                : text;
        return REMOVED_FUNCTION.matcher(portable).replaceAll(call -> {
            String successor = call.group().equalsIgnoreCase("dateOf") ? "toTimestamp" : "toUnixTimestamp";
            remarks.notPortable("Cassandra 5.0 has no function " + call.group() + ". It is read as " + successor + ".");
            return successor;
        });
    }

    private static ParsedStatement.Valid parse(String text) {
        try {
            return Cql.parseOne(text);
        } catch (Refusal malformed) {
            throw incomplete(text);
        }
    }

    private static boolean isMistake(ErrorCode code, Certainty certainty) {
        return switch (certainty) {
            case EXACT ->
                code != ErrorCode.UNKNOWN_FUNCTION
                        && code != ErrorCode.UNKNOWN_TABLE
                        && code != ErrorCode.UNKNOWN_KEYSPACE;
            case BUT_FOR_VALUES -> OF_SHAPE.contains(code) || code == ErrorCode.UNKNOWN_COLUMN;
            case BUT_FOR_NAMES -> OF_SHAPE.contains(code);
            case GUESSED, PARTIAL -> false;
        };
    }

    /** On the one table that takes the statement, or else on the one of those that its stand-in, file or folder is named after. */
    private Fit inferred(String text, QualifiedName standIn, SourceStatement statement) {
        List<Fit> fits = schema.tables().stream()
                .map(table -> on(table, text, standIn))
                .filter(fit -> fit.refusal.isEmpty())
                .toList();
        Stream<String> places = Stream.iterate(statement.file(), place -> place != null, Path::getParent)
                .limit(NEAREST_PLACES)
                .map(place -> String.valueOf(place.getFileName()));
        return Stream.concat(Stream.of(standIn.identifier().text()), places)
                .flatMap(name -> fits.stream()
                        .filter(fit -> fits.size() == 1
                                || letters(name)
                                        .contains(
                                                letters(fit.table.name().text()).replaceFirst("s$", "")))
                        .max(comparingInt(fit -> fit.table.name().text().length()))
                        .stream())
                .findFirst()
                .orElseThrow(() -> unreadable(CHOSEN_LATER));
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    /** The statement with a table in place of the one that it names. A keyspace that is not the table's is taken away. */
    private Fit on(Table table, String text, QualifiedName name) {
        boolean isRight = table.name().equals(name.identifier())
                && (name.keyspace() == null || name.keyspace().identifier().equals(table.keyspace()));
        String qualifier = name.keyspace() == null
                ? ""
                : "\"?" + Pattern.quote(name.keyspace().identifier().text()) + "\"?\\.";
        String fitted = isRight
                ? text
                : text.replaceAll(
                        "(?i)\\b(FROM|INTO|UPDATE)\\s++" + qualifier + "\"?"
                                + Pattern.quote(name.identifier().text()) + "\\b\"?",
                        "$1 " + Matcher.quoteReplacement(table.name().toString()));
        ParsedStatement.Valid parsed = parse(fitted);
        Plan plan = new Planner(schema, table.keyspace()).planUnpaged(parsed.statement());
        NameResolver scope = new NameResolver(schema, table.keyspace());
        Optional<Diagnostic> refusal = plan instanceof Plan.Refused refused
                        && !(parsed.statement() instanceof Select select
                                && ForeignIndexReads.mayServe(select, refused.diagnostic(), scope))
                ? Optional.of(refused.diagnostic())
                : Optional.empty();
        return new Fit(fitted, parsed, scope, table, refusal);
    }

    static Refusal incomplete(String text) {
        String shown = text.replaceAll(Gap.PATTERN, "...").replaceAll("\\s++", " ");
        return unreadable("Only this could be put together: "
                + (shown.length() > LONGEST_SHOWN ? shown.substring(0, LONGEST_SHOWN) + "..." : shown));
    }

    private static Refusal unreadable(String reason) {
        return new Refusal(ErrorCode.INVALID_INPUT, reason, "");
    }
}
