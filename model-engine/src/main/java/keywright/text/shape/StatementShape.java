package keywright.text.shape;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A read or a write with bind markers in place of its values.
 *
 * @param cql the statement on one line and without comments. It keeps what bears on its cost: LIMIT, TTL, null, the
 *     length of an IN list, and each statement of a batch.
 * @param key equal for statements that differ only in values, spacing, letter case, the names of markers, LIMIT, TTL,
 *     the length of an IN list, or how often a batch repeats a statement. It is no CQL.
 */
public record StatementShape(String cql, String key) {
    /** A small request can repeat a long prepared statement 65,535 times. Past this length, repeats are left out. */
    private static final int LONGEST_WITH_REPEATS = 1_000_000;

    /**
     * The shape of a SELECT, INSERT, UPDATE, DELETE or batch. Other statements have none.
     *
     * @param source the text that the statement's spans refer to
     * @param keyspace is put before a table's name that has none
     */
    public static Optional<StatementShape> of(Statement statement, String source, @Nullable Identifier keyspace) {
        if (statement instanceof Select select) {
            return Optional.of(ShapeWriter.write(select.span(), source, Substitutions.of(select, keyspace)));
        }
        if (statement instanceof Modification write) {
            return Optional.of(of(write, source, keyspace));
        }
        if (statement instanceof Batch batch) {
            List<StatementShape> writes = batch.statements().stream()
                    .map(write -> of(write, source, keyspace))
                    .toList();
            return Optional.of(batch(batch.kind(), batch.using().timestamp() != null, writes));
        }
        return Optional.empty();
    }

    /** The key of a statement's shape, or the text itself if it has none. */
    public static String keyOf(String cql, @Nullable Identifier keyspace) {
        try {
            return of(Cql.parseOne(cql).statement(), cql, keyspace)
                    .map(StatementShape::key)
                    .orElse(cql);
        } catch (Refusal malformed) {
            return cql;
        }
    }

    /** The shape of a batch that was put together from single writes. */
    public static StatementShape ofBatch(Batch.Kind kind, List<StatementShape> writes) {
        return batch(kind, false, writes);
    }

    /** Of two shapes with the same key, the one that stands for both: that with the longer lists and batches. */
    public StatementShape orLarger(StatementShape other) {
        return other.cql.length() > cql.length() ? other : this;
    }

    private static StatementShape of(Modification write, String source, @Nullable Identifier keyspace) {
        return ShapeWriter.write(write.span(), source, Substitutions.of(write, keyspace));
    }

    private static StatementShape batch(Batch.Kind kind, boolean hasTimestamp, List<StatementShape> writes) {
        String begin = (kind == Batch.Kind.LOGGED ? "BEGIN BATCH " : "BEGIN " + kind + " BATCH ")
                + (hasTimestamp ? "USING TIMESTAMP ? " : "");
        StringBuilder cql = new StringBuilder(begin);
        Set<StatementShape> written = new HashSet<>();
        for (StatementShape write : writes) {
            if (written.add(write) || cql.length() < LONGEST_WITH_REPEATS) {
                cql.append(write.cql).append("; ");
            }
        }
        return new StatementShape(
                cql + "APPLY BATCH",
                writes.stream().map(StatementShape::key).distinct().sorted().collect(joining("; ", begin, "")));
    }
}
