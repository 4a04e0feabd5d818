package keywright.storage.records;

import keywright.storage.columns.ColumnBuilder;
import keywright.storage.columns.ValueBatch;

/** A column while its file is read. The parser fills one batch while another thread codes the one before. */
final class GrowingColumn {
    private final String name;
    private final ColumnBuilder values = new ColumnBuilder();
    private ValueBatch filling = new ValueBatch();
    private ValueBatch full = new ValueBatch();
    private boolean quoted;

    GrowingColumn(String name, boolean quoted) {
        this.quoted = quoted;
        this.name = name;
    }

    ValueBatch batch() {
        return filling;
    }

    void markUnquoted() {
        quoted = false;
    }

    /** Hands the batch over to {@link #code}, which must have finished with the one before. */
    void swap() {
        ValueBatch emptied = full;
        full = filling;
        filling = emptied;
    }

    void code(int rows, long expectedRows) {
        values.add(full, rows, expectedRows);
    }

    long footprint() {
        return values.footprint();
    }

    /** The finished column. If it was first met after some batches, their rows are unset. */
    TextTable.Column finish(int rows) {
        return new TextTable.Column(name, values.build(rows), quoted);
    }
}
