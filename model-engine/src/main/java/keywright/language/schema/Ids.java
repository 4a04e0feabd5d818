package keywright.language.schema;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Gives out table and column ids. It stands outside the schema so that undo cannot turn it back: stored rows are filed
 * under these ids, and an id that came round again would bring old cells with it.
 */
public final class Ids {
    private final AtomicInteger last;

    public Ids(int lastUsed) {
        last = new AtomicInteger(lastUsed);
    }

    /** Ids that the schema does not use. */
    public static Ids after(Schema schema) {
        return new Ids(schema.tables().stream().flatMapToInt(Ids::usedBy).max().orElse(0));
    }

    private static IntStream usedBy(Table table) {
        return IntStream.concat(
                IntStream.of(table.id().value()),
                table.columns().stream().mapToInt(column -> column.id().value()));
    }

    /** From now on, gives out none of the schema's ids. */
    public void skipPast(Schema schema) {
        last.accumulateAndGet(after(schema).lastUsed(), Math::max);
    }

    public TableId nextTable() {
        return new TableId(last.incrementAndGet());
    }

    public ColumnId nextColumn() {
        return new ColumnId(last.incrementAndGet());
    }

    public int lastUsed() {
        return last.get();
    }
}
