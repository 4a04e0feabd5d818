package keywright.data.dataset;

import keywright.language.types.Identifier;

/**
 * The records that cannot be written because a part of their primary key is missing, or is one that Cassandra
 * refuses: empty as the whole partition key, or over 64 KiB.
 *
 * @param column the key column that the first of them lacks
 * @param firstPlace where that one stands, such as {@code line 17 of events.csv}
 */
public record Keyless(int records, Identifier column, String firstPlace) {
    Keyless followedBy(Keyless later) {
        return new Keyless(records + later.records, column, firstPlace);
    }
}
