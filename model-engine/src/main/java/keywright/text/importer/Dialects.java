package keywright.text.importer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Replication;
import org.jspecify.annotations.Nullable;

/** Rewrites the syntax of other versions and vendors into that of Cassandra 5.0. */
final class Dialects {
    private static final Pattern DEFINES = Pattern.compile("CREATE|ALTER|DROP", Pattern.CASE_INSENSITIVE);
    private static final String NO_REPLICATION = "replication = {}";

    private final String text;
    private final EditableTokens words;
    private final NoteCollector remarks;
    private final VendorClauses vendors;
    private final ColumnDialects columns;

    private Dialects(String text, NameResolver scope, NoteCollector remarks, VendorClauses vendors) {
        this.text = text;
        words = new EditableTokens(text);
        this.remarks = remarks;
        this.vendors = vendors;
        columns = new ColumnDialects(words, scope.schema(), remarks);
    }

    /**
     * The statements that say the same in Cassandra 5.0: usually one, and none if there is no counterpart. A plain mistake
     * is a {@link Refusal}.
     */
    static List<ParsedStatement.Valid> translate(
            ParsedStatement parsed, String text, NameResolver scope, NoteCollector remarks, VendorClauses vendors) {
        if (parsed instanceof ParsedStatement.Valid valid && !(valid.statement() instanceof SchemaChange)) {
            return List.of(valid);
        }
        Dialects dialects = new Dialects(text, scope, remarks, vendors);
        EditableTokens words = dialects.words;
        Optional<String> foreign = ForeignStatements.explain(parsed, words);
        if (foreign.isPresent()) {
            remarks.notPortable(foreign.get());
            return List.of();
        }
        return CopiedTables.expand(words, scope, remarks)
                .or(() -> ThriftDefinitions.translate(words, remarks).map(List::of))
                .map(statements -> statements.stream()
                        .map(statement -> new Dialects(statement, scope, remarks, vendors).rewritten(null))
                        .toList())
                .orElseGet(() -> List.of(dialects.rewritten(parsed)));
    }

    /** The tree after rewriting, given the one from before if there is one. */
    private ParsedStatement.Valid rewritten(@Nullable ParsedStatement original) {
        rewrite();
        if (original instanceof ParsedStatement.Valid valid && !words.isChanged()) {
            return valid;
        }
        if (words.isChanged() || !(original instanceof ParsedStatement.Malformed malformed)) {
            return Cql.parseOne(words.toString());
        }
        if (!(Cql.parse(text).iterator().next() instanceof ParsedStatement.Valid alone)
                || alone.span().end() < text.length()) {
            throw new Refusal(malformed.diagnostic());
        }
        // If the statement parses on its own, only its semicolon was missing.
        remarks.refused(malformed.diagnostic().message() + " It is read as if it had one.");
        return alone;
    }

    /** A statement's words, with all rewritten that can be, whether or not they then parse. */
    static EditableTokens rewrittenWords(
            String text, NameResolver scope, NoteCollector remarks, VendorClauses vendors) {
        Dialects dialects = new Dialects(text, scope, remarks, vendors);
        dialects.rewrite();
        return dialects.words;
    }

    static boolean defines(EditableTokens words) {
        return DEFINES.matcher(words.get(0)).matches();
    }

    private void rewrite() {
        if (!defines(words)) {
            removeQueryHints();
            rewriteBetween();
            return;
        }
        if (words.has(1, "SCHEMA")) {
            words.set(1, "KEYSPACE");
            remarks.notPortable("Cassandra 5.0 does not take SCHEMA for KEYSPACE. It is read as KEYSPACE.");
        }
        if (words.has(1, "KEYSPACE")) {
            countRacks();
            if (words.has(0, "CREATE") && words.size() == (words.has(2, "IF", "NOT", "EXISTS") ? 6 : 3)) {
                words.replace(words.from(words.size()), "WITH", NO_REPLICATION);
            }
        }
        rewriteTags();
        mergeRepeatedEntries();
        quoteReservedWordsInOrder();
        rewriteWithClause();
        boolean table = words.has(1, "TABLE") || words.has(1, "COLUMNFAMILY");
        if (words.has(0, "CREATE") && (table || words.has(1, "TYPE"))) {
            columns.rewriteDefinitions();
        } else if (words.has(0, "ALTER") && table) {
            columns.rewriteAdded();
        } else if (words.has(0, "CREATE") && words.find("INDEX") > 0) {
            rewriteIndexTarget();
            removeViewOptions();
        } else if (words.has(0, "CREATE") && (words.find("FUNCTION") > 0 || words.find("AGGREGATE") > 0)) {
            removeRoutineTraits();
        }
    }

    /** ScyllaDB may list a datacenter's racks in place of its factor, and keeps one replica in each. */
    private void countRacks() {
        for (int i = 0; i < words.size(); i++) {
            if (words.has(i, ":", "[")) {
                EditableTokens.Range racks = words.inside(i + 1);
                int factor =
                        racks.size() == 0 ? 0 : words.splitBackwards(racks, ",").size();
                remarks.notPortable("Cassandra 5.0 takes no list of racks. That of " + words.get(i - 1)
                        + " is read as a factor of " + factor + ".");
                words.replace(new EditableTokens.Range(i + 1, words.after(i + 1)), String.valueOf(factor));
                vendors.keep(Replication.OPTION);
            }
        }
    }

    /** Amazon Keyspaces tags a keyspace or a table with {@code ALTER ... ADD TAGS}, and untags it with DROP TAGS. */
    private void rewriteTags() {
        int tags = words.find("TAGS", "{");
        boolean adds = words.has(tags - 1, "ADD");
        if (words.has(0, "ALTER") && (adds || words.has(tags - 1, "DROP")) && words.after(tags + 1) == words.size()) {
            vendors.changeTags(adds, words.text(words.from(tags + 1)));
            words.replace(words.from(tags - 1), "WITH", noOption());
        }
    }

    /** Older versions take a map of options that has a key twice, and keep the later value. */
    private void mergeRepeatedEntries() {
        int with = words.find("WITH");
        for (EditableTokens.Range clause :
                with < 0 ? List.<EditableTokens.Range>of() : words.splitBackwards(words.from(with + 1), "AND")) {
            if (!words.has(clause.from() + 1, "=", "{")) {
                continue;
            }
            Set<String> later = new HashSet<>();
            for (EditableTokens.Range entry : words.splitBackwards(words.inside(clause.from() + 2), ",")) {
                if (words.has(entry.from() + 1, ":") && !later.add(words.get(entry.from()))) {
                    remarks.notPortable(words.get(entry.from())
                            + " is set twice, which Cassandra 5.0 refuses. The later value is kept.");
                    words.replace(new EditableTokens.Range(entry.from(), entry.to() + 1));
                }
            }
        }
    }

    /** CREATE KEYSPACE and ALTER need some option, and this one changes nothing. */
    private String noOption() {
        return words.has(1, "KEYSPACE") ? NO_REPLICATION : "extensions = {}";
    }

    /** DSE lets a function or an aggregate declare how its result follows from its arguments. */
    private void removeRoutineTraits() {
        int arguments = words.find("(");
        if (arguments < 0) {
            return;
        }
        for (String trait : List.of("DETERMINISTIC", "MONOTONIC")) {
            int at = words.find(words.from(arguments), trait);
            if (at > 0 && !Set.of("RETURNS", "SFUNC", "STYPE", "FINALFUNC").contains(words.capitals(at - 1))) {
                words.replace(new EditableTokens.Range(at, words.has(at + 1, "ON") ? at + 3 : at + 1));
                remarks.leftOut(trait);
            }
        }
    }

    private void quoteReservedWordsInOrder() {
        int order = words.find("CLUSTERING", "ORDER", "BY", "(");
        if (order > 0) {
            columns.quoteReservedWords(words.inside(order + 3));
        }
    }

    private void removeQueryHints() {
        for (String bypassed : List.of("CACHE", "LARGE_DATA_GUARDRAILS")) {
            int bypass = words.find("BYPASS", bypassed);
            if (bypass > 0) {
                words.replace(new EditableTokens.Range(bypass, bypass + 2));
                remarks.leftOut("BYPASS " + bypassed);
            }
        }
        int timeout = Math.max(words.find("USING", "TIMEOUT"), words.find("AND", "TIMEOUT"));
        if (timeout > 0 && words.get(timeout + 2).matches("[0-9]\\w*|\\?")) {
            int from = words.has(timeout + 3, "AND") ? timeout + 1 : timeout;
            words.replace(new EditableTokens.Range(from, from + 3));
            remarks.leftOut("USING TIMEOUT");
        }
    }

    /** Cassandra 6's {@code c BETWEEN a AND b}, where {@code c} may be a tuple of columns or a token. */
    private void rewriteBetween() {
        int start = 0;
        for (int i = 0; i < words.size(); i = words.after(i)) {
            if (words.has(i, "WHERE") || words.has(i, "AND")) {
                start = i + 1;
            } else if (start > 0 && i > start && words.has(i, "BETWEEN")) {
                int and = words.find(words.from(i), "AND");
                if (and > 0) {
                    words.replace(
                            new EditableTokens.Range(and, and + 1),
                            "AND",
                            words.text(new EditableTokens.Range(start, i)),
                            "<=");
                    words.set(i, ">=");
                    remarks.notPortable("Cassandra 5.0 has no BETWEEN. It is read as >= and <=.");
                }
            }
        }
    }

    /** Takes out each option that does not even parse, such as a nested map, a graph label or a placeholder. */
    private void rewriteWithClause() {
        int with = words.find("WITH");
        if (with < 0
                || words.has(with - 1, "MASKED")
                || !Set.of("TABLE", "COLUMNFAMILY", "MATERIALIZED", "KEYSPACE").contains(words.capitals(1))) {
            return;
        }
        List<EditableTokens.Range> clauses = words.splitBackwards(words.from(with + 1), "AND");
        List<EditableTokens.Range> unreadable =
                clauses.stream().filter(this::isForeignClause).toList();
        if (unreadable.isEmpty()) {
            return;
        }
        List<String> kept = new ArrayList<>();
        for (EditableTokens.Range clause : clauses) {
            if (!unreadable.contains(clause)) {
                kept.add(0, words.text(clause));
            } else if (words.has(clause.from() + 1, "LABEL")) {
                vendors.setAside(words.capitals(clause.from()) + " LABEL");
            } else if (words.has(clause.from() + 1, "=", "{") && !holdsPlaceholder(clause)) {
                vendors.setAside(words.get(clause.from()));
                if (words.has(clause.from(), "replication")) {
                    kept.add(0, NO_REPLICATION);
                }
            } else if (words.has(clause.from() + 1, "=")) {
                if (IntStream.range(clause.from(), clause.to()).anyMatch(i -> words.has(i, "?"))) {
                    remarks.placeholder(words.get(clause.from()));
                } else {
                    remarks.notPortable("The value of " + words.get(clause.from())
                            + " has a form that Cassandra 5.0 does not read. The option is left out.");
                }
                if (words.has(clause.from(), "replication")) {
                    kept.add(0, NO_REPLICATION);
                }
            } else {
                remarks.leftOut("option "
                        + words.text(
                                new EditableTokens.Range(clause.from(), Math.min(clause.to(), clause.from() + 3))));
            }
        }

        words.replace(words.from(with + 1), kept.isEmpty() ? noOption() : String.join(" AND ", kept));
    }

    /** Whether a map has anything but constants and maps in it. */
    private boolean holdsPlaceholder(EditableTokens.Range clause) {
        return IntStream.range(clause.from() + 2, clause.to())
                .anyMatch(i -> !words.get(i).matches("(?is)[{}\\[\\]:,]|'.*|-?[0-9].*|true|false"));
    }

    /** Whether it looks like one option that 5.0 cannot parse, rather than a slip that should refuse the statement. */
    private boolean isForeignClause(EditableTokens.Range clause) {
        int from = clause.from();
        if (words.has(from + 1, "LABEL") || words.has(from + 1, ":") || words.has(from, "DROPPED", "COLUMN")) {
            return true;
        }
        boolean isOneOption = words.has(from + 1, "=") && words.after(from + 2) == clause.to();
        return isOneOption
                && !words.get(from + 2).startsWith("'")
                && Cql.parse("ALTER TABLE t WITH " + words.text(clause))
                                .iterator()
                                .next()
                        instanceof ParsedStatement.Malformed;
    }

    /** A view lies under each of ScyllaDB's indexes, and DESCRIBE gives the index all the options of that view. */
    private void removeViewOptions() {
        int with = words.find("WITH");
        if (with < 0) {
            return;
        }
        List<EditableTokens.Range> clauses = words.splitBackwards(words.from(with + 1), "AND");
        List<String> own = clauses.stream()
                .filter(clause -> words.capitals(clause.from()).startsWith("OPTION"))
                .map(words::text)
                .toList();
        if (own.size() < clauses.size()) {
            words.replace(words.from(with), own.isEmpty() ? "" : "WITH " + String.join(" AND ", own));
            remarks.notPortable("Cassandra 5.0 gives an index none of a table's options. They are left out.");
        }
    }

    /** ScyllaDB writes an index within each partition as {@code ON table ((partition key), column)}. */
    private void rewriteIndexTarget() {
        int open = words.find("(");
        if (open > 0 && words.inside(open).size() == 1) {
            columns.quoteReservedWords(words.inside(open));
        }
        if (open > 0 && words.has(open + 1, "(") && words.has(words.after(open + 1), ",")) {
            words.replace(new EditableTokens.Range(open + 1, words.after(open + 1) + 1));
            remarks.notPortable("Cassandra 5.0 has no index within a partition. It is read as an index on the column.");
        }
    }
}
