package keywright.engine.rows;

import keywright.storage.store.Key;

/** Where a row is in its table. */
record RowPosition(Key partition, Key clustering) {}
