package keywright.network.cluster;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Describe;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.TableAlteration;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * What a text would do to a cluster, judged by its tree. A node takes one statement a request, so text that is anything
 * else than one statement has no tree here, and is presumed to do the worst.
 */
final class StatementEffect {
    private final @Nullable Statement statement;
    private final boolean hasMarkers;
    private final String doubt;

    StatementEffect(String cql) {
        ParsedStatement.Valid parsed = null;
        String mistake = "";
        try {
            parsed = Cql.parseOne(cql);
        } catch (Refusal malformed) {
            mistake = malformed.diagnostic().message();
        }
        statement = parsed == null ? null : parsed.statement();
        hasMarkers = parsed != null && !parsed.markers().isEmpty();
        doubt = mistake;
    }

    Optional<Statement> statement() {
        return Optional.ofNullable(statement);
    }

    boolean hasMarkers() {
        return hasMarkers;
    }

    boolean changesNothing() {
        return statement instanceof Select
                || statement instanceof Describe
                || statement instanceof Statement.Use
                || statement instanceof ShellCommand
                || startsWith("LIST");
    }

    boolean mayChangeSchema() {
        return statement == null || statement instanceof SchemaChange;
    }

    /** Throws a {@link Refusal} unless the connection allows it. */
    void requireAllowedOn(Connection connection) {
        if (statement == null && !connection.writable()) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    Span.NONE,
                    doubt,
                    "Text that does not parse is not sent on a read-only connection.");
        }
        if (!changesNothing()) {
            connection.requireWritable();
        }
    }

    /** What may be lost, if anything. */
    Optional<String> danger() {
        if (statement == null) {
            return Optional.of("Keywright cannot tell what this would do. " + doubt);
        }
        if (statement instanceof Statement.Truncate truncate) {
            return Optional.of("This deletes every row of " + truncate.table() + ", and cannot be undone.");
        }
        return drops()
                ? Optional.of("What is dropped is gone, with any data that it holds. This cannot be undone.")
                : Optional.empty();
    }

    private boolean drops() {
        if (statement instanceof SchemaChange.AlterTable alter) {
            return alter.alteration() instanceof TableAlteration.Drop
                    || alter.alteration() instanceof TableAlteration.DropCompactStorage;
        }
        return statement instanceof SchemaChange.Drop
                || statement instanceof SchemaChange.DropKeyspace
                || statement instanceof SchemaChange.DropTrigger
                || startsWith("DROP");
    }

    private boolean startsWith(String word) {
        return statement instanceof Statement.AccessControl access
                && access.action().startsWith(word);
    }

    /**
     * Whether a read may go through a whole table. One that names its partitions does not, nor one that an index serves,
     * nor one whose LIMIT counts the very rows that it reads.
     */
    static boolean scansAll(Select select, Set<Identifier> partitionKey) {
        Set<Identifier> named = new HashSet<>();
        for (Relation relation : select.where()) {
            if (relation instanceof Relation.OnColumn test
                    && (test.operator() == Operator.EQ || test.operator() == Operator.IN)) {
                named.add(test.column().identifier());
            }
        }
        if (named.containsAll(partitionKey)) {
            return false;
        }
        if (!select.where().stream().allMatch(Relation.OnToken.class::isInstance)) {
            return select.filteringClause() != null;
        }
        boolean mayAggregate = select.projection().selectors().stream().anyMatch(selector -> !isPlain(selector.term()));
        return select.limits().total() == null || mayAggregate;
    }

    private static boolean isPlain(Term selector) {
        return selector instanceof Term.ColumnValue
                || selector instanceof Term.CellMetadata
                || (selector instanceof Term.Call call
                        && call.function().identifier().text().equals("token")
                        && call.arguments().stream().allMatch(StatementEffect::isPlain));
    }
}
