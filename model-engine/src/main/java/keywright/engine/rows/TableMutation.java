package keywright.engine.rows;

import keywright.language.schema.Table;
import keywright.storage.store.Mutation;

/** A write to one partition of a table, laid out by that table's {@link RowLayout}. */
public record TableMutation(Table table, Mutation mutation) {}
