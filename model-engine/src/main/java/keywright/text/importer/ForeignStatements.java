package keywright.text.importer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import keywright.language.cql.ParsedStatement;

/** Knows the statements of other versions and vendors for which nothing in Cassandra 5.0 can stand in. */
final class ForeignStatements {
    private static final Pattern WHOLLY_FOREIGN = Pattern.compile("""
            ( (?:CREATE|ALTER|DROP|RELOAD|REBUILD|COMMIT) \\s SEARCH \\s INDEX
            | (?:CREATE|ALTER|DROP|ATTACH|DETACH|LIST(?:\\sALL)?(?:\\sATTACHED|\\sEFFECTIVE)?) \\s SERVICE[\\s_]LEVELS?
            | (?:UN)?RESTRICT | PRUNE \\s MATERIALIZED \\s VIEW | COMMENT \\s ON | SECURITY \\s LABEL | LIST \\s SUPERUSERS
            ) \\b""", Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

    /** DSE's changes to a graph label, and ScyllaDB's to the column that gives each row its expiry. */
    private static final Pattern ALTERATION = Pattern.compile(
            "ALTER TABLE \\S+(?: \\. \\S+)? ((?:RENAME|WITHOUT) (?:VERTEX|EDGE) LABEL|TTL)\\b",
            Pattern.CASE_INSENSITIVE);

    /** Each vendor has permissions, resources and options of roles that are its own. */
    private static final Pattern ACCESS_CONTROL =
            Pattern.compile("(?:GRANT|REVOKE|LIST|(?:CREATE|ALTER) (?:ROLE|USER))\\b", Pattern.CASE_INSENSITIVE);

    /** Cassandra 6's negations, and ScyllaDB's searches. */
    private static final List<String> OPERATORS = List.of("NOT IN", "NOT CONTAINS", "BM25 (", "ANN (");

    private ForeignStatements() {}

    /** Why the statement is left out, if it is one of these. */
    static Optional<String> explain(ParsedStatement parsed, EditableTokens words) {
        if (!(parsed instanceof ParsedStatement.Malformed malformed)) {
            return Optional.empty();
        }
        String text = words.toString();
        Matcher foreign = WHOLLY_FOREIGN.matcher(text);
        if (foreign.lookingAt()) {
            return Optional.of(NoteCollector.lacking(capitals(foreign.group()) + " statement"));
        }
        Matcher alteration = ALTERATION.matcher(text);
        if (alteration.lookingAt()) {
            return Optional.of(NoteCollector.lacking("ALTER TABLE ... " + capitals(alteration.group(1))));
        }
        if (ACCESS_CONTROL.matcher(text).lookingAt()) {
            return Optional.of(malformed.diagnostic().problem()
                    + " It is skipped: roles and permissions are no part of a design.");
        }
        if (words.has(0, "CREATE") && words.find("AGGREGATE") > 0 && words.find("REDUCEFUNC") > 0) {
            return Optional.of(NoteCollector.lacking("aggregate with a REDUCEFUNC"));
        }
        return Dialects.defines(words)
                ? Optional.empty()
                : operator(words)
                        .map(operator -> "Cassandra 5.0 has no " + operator + ", so the statement is not checked.");
    }

    private static Optional<String> operator(EditableTokens words) {
        if (hasTextMatch(words)) {
            return Optional.of("operator ':', with which DataStax's products match analyzed text");
        }
        return OPERATORS.stream()
                .filter(operator -> words.find(operator.split(" ")) > 0)
                .map(operator -> operator.replace(" (", " function"))
                .findFirst();
    }

    /** As in {@code WHERE body : 'word'}. */
    private static boolean hasTextMatch(EditableTokens words) {
        return words.has(0, "SELECT")
                && IntStream.range(0, words.size())
                        .anyMatch(i -> (words.has(i, "WHERE") || words.has(i, "AND")) && words.has(i + 2, ":"));
    }

    private static String capitals(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
