package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.expression.ResultColumn;
import keywright.language.schema.Schema;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The result of running a statement: rows, a schema change, a refusal and so on. */
public sealed interface Outcome {
    /** What Cassandra would warn its client of, each a sentence or two. */
    default List<String> warnings() {
        return List.of();
    }

    /** It was carried out, and has no rows to show. */
    record Done(List<String> warnings) implements Outcome {
        static final Done QUIETLY = new Done(List.of());
    }

    /** It gave the engine a new schema. */
    record SchemaChanged(Schema schema, List<String> warnings) implements Outcome {}

    /**
     * One page of the answer to a SELECT, a DESCRIBE or a write with IF.
     *
     * @param cost null unless it is the answer to a SELECT
     * @param rest reads the next page; null on the last one
     */
    record Rows(
            List<ResultColumn> columns,
            List<List<@Nullable Bytes>> rows,
            @Nullable ReadCost cost,
            List<String> warnings,
            @Nullable Supplier<Outcome> rest)
            implements Outcome {

        static Rows of(List<ResultColumn> columns, List<List<@Nullable Bytes>> rows) {
            return new Rows(columns, rows, null, List.of(), null);
        }

        /** Whether the read has not come to its end. As with a driver, the next page may turn out to be empty. */
        public boolean hasMore() {
            return rest != null;
        }

        /** What resumes the read in a later request, on the rows as they are then; empty on the last page. */
        public Optional<Bytes> pagingState() {
            return rest instanceof ResultPager.NextPage next
                    ? Optional.of(next.state().serialize())
                    : Optional.empty();
        }

        /**
         * Reads on, once, from the rows as they were when the statement began; any thread may do so. The result is
         * {@link Rows} or {@link Refused}.
         */
        public Outcome nextPage() {
            return requireNonNull(rest, "This is the last page").get();
        }
    }

    /** The statement has no meaning on an embedded engine, and was not run. */
    record Skipped(String note) implements Outcome {}

    /** A COPY or a SOURCE, which is left to the caller since the engine reads no files. */
    record NeedsFiles(ShellCommand command) implements Outcome {}

    /** Cassandra would refuse it, or fail at it. Nothing was changed. */
    record Refused(Diagnostic diagnostic) implements Outcome {}
}
