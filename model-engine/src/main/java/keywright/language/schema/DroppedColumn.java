package keywright.language.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * What ALTER TABLE DROP leaves behind, since a column that takes the name again must be able to read the old cells.
 *
 * @param droppedAt in microseconds since the epoch, or {@link #AT_UNKNOWN_TIME}
 * @param bearers the columns that have had the name, in order, with the one that ALTER TABLE has added again. There is
 *     none if the time is unknown, and then no old cell ever shows.
 */
public record DroppedColumn(Identifier name, CqlType type, boolean isStatic, long droppedAt, List<ColumnId> bearers) {
    /** The time of a drop that was read in a script, and not run. */
    public static final long AT_UNKNOWN_TIME = 0;

    public DroppedColumn {
        bearers = droppedAt == AT_UNKNOWN_TIME ? List.of() : List.copyOf(bearers);
    }

    public Optional<ColumnId> latestBearer() {
        return bearers.stream().reduce((earlier, later) -> later);
    }

    public DroppedColumn withBearer(ColumnId column) {
        List<ColumnId> all = Stream.concat(bearers.stream().filter(id -> !id.equals(column)), Stream.of(column))
                .toList();
        return new DroppedColumn(name, type, isStatic, droppedAt, all);
    }
}
