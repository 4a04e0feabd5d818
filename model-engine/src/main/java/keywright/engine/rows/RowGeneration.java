package keywright.engine.rows;

import keywright.storage.store.PartitionSource;

/** The rows that were written to a table while it had one shape. */
record RowGeneration(StorageShape shape, PartitionSource rows) {}
