package keywright.language.cql.tree;

import java.util.List;
import keywright.language.schema.Direction;

/** A primary key to try, such as {@code ((tenant, day(at), shard(event_id, 4)), at DESC, event_id)}. */
public record KeyDesign(List<Part> partition, List<Part> clustering) {
    /**
     * One part of the key.
     *
     * @param term a {@link Term.ColumnValue}, or a {@link Term.Call} that derives a column
     * @param direction always ascending in the partition key
     */
    public record Part(Term term, Direction direction) {}
}
