package keywright.engine.plan;

import java.util.List;
import keywright.language.diagnostics.Span;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.schema.Index;

/** The order of a read's result. */
public sealed interface ReadOrder {
    /** That of a read without ORDER BY. */
    ReadOrder STORED = new Clustering(List.of(), false, Span.NONE);

    /**
     * Partition after partition, each in its clustering order or against it. With IN on the partition key, the rows of
     * all partitions are then sorted together.
     *
     * @param columns those of ORDER BY
     */
    record Clustering(List<Column> columns, boolean reversed, Span span) implements ReadOrder {}

    /** {@code ORDER BY column ANN OF vector}: the most similar first. */
    record Nearest(Column column, Index index, CompiledTerm vector) implements ReadOrder {}
}
