package keywright.text.importer;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.engine.plan.ForeignIndexReads;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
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

    /** The refusals that no value could cause. */
    private static final Set<ErrorCode> OF_SHAPE = Set.of(
            ErrorCode.NEEDS_FILTERING,
            ErrorCode.INCOMPLETE_KEY,
            ErrorCode.INVALID_RESTRICTION,
            ErrorCode.INVALID_ORDERING);

    private static final Pattern REMOVED_FUNCTION = Pattern.compile("(?i)\\b(?:dateOf|unixTimestampOf)(?=\\s*+\\()");
    private static final int LONGEST_SHOWN = 300;

    private final Schema schema;
    private final Set<Identifier> doubtful;
    private final List<Query> queries = new ArrayList<>();
    private final List<ImportNote> notes = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();
    private final Set<Identifier> missing = new HashSet<>();

    /** A statement in the keyspace of its table, and why the schema refuses it if it does. */
    private record Fit(
            String text, ParsedStatement.Valid parsed, NameResolver scope, Table table, Optional<Diagnostic> refusal) {}

    /** Takes the tables whose definitions may be incomplete. */
    SourceQueries(List<SourceStatement> statements, Schema schema, Set<Identifier> doubtful) {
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

    /** The tables that statements name, and the schema lacks. */
    Set<Identifier> missing() {
        return missing;
    }

    private void add(SourceStatement statement) {
        List<String> reasons = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Wording wording : statement.wordings()) {
            for (ParsedStatement parsed : Cql.parse(wording.cql())) {
                try {
                    NoteCollector remarks = new NoteCollector();
                    fit(parsed, wording, statement, remarks)
                            .filter(fit -> taken.add(fit.text))
                            .ifPresent(fit -> take(statement, fit, remarks));
                } catch (Refusal refusal) {
                    boolean isOthers =
                            !statement.isCassandras() || wording.cql().matches("(?s)[A-Z][a-z]++\\s++[a-z].*");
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
            return Optional.of(inferred(text, name));
        }
        if (named.isEmpty()) {
            if (statement.isCassandras()) {
                missing.add(name.identifier());
            }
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
                        && !doubtful.contains(name.identifier()))) {
            throw unreadable(REFUSED + best.refusal.get().problem());
        }
        return Optional.of(best);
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
            case GUESSED -> false;
        };
    }

    /** On the one table that takes the statement, or else on the one of those that its stand-in is named after. */
    private Fit inferred(String text, QualifiedName standIn) {
        List<Fit> fits = schema.tables().stream()
                .map(table -> on(table, text, standIn))
                .filter(fit -> fit.refusal.isEmpty())
                .toList();
        String words = standIn.identifier().text().replace("_", "");
        return fits.stream()
                .filter(fit -> fits.size() == 1
                        || words.contains(
                                fit.table.name().text().replace("_", "").replaceFirst("s$", "")))
                .max(comparingInt(fit -> fit.table.name().text().length()))
                .orElseThrow(() -> unreadable("Its table is chosen when it runs."));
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
