package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** What a column's name and type say of its role in a key, where no data says more. */
final class RoleHints {
    static final Duration MILLISECOND = Duration.ofMillis(1);

    private static final Duration DAY = Duration.ofDays(1);

    private RoleHints() {}

    /** A time that comes round again, such as {@code day_of_week}, is a bucket only beside one that does not. */
    static List<Part> ofPartitionKey(List<Column> key) {
        boolean anchored = key.stream()
                .anyMatch(column -> !recurs(column) && inPartitionKey(column).role() == Role.TIME);
        return key.stream()
                .map(column -> recurs(column) && !anchored ? Part.of(column, Role.LASTING) : inPartitionKey(column))
                .toList();
    }

    private static boolean recurs(Column column) {
        return !isTime(column.type()) && NameHints.of(column.name()).recurs();
    }

    private static Part inPartitionKey(Column column) {
        NameHints name = NameHints.of(column.name());
        if (column.type() == NativeType.TIMEUUID || name.names(Meaning.SHORT_LIVED)) {
            return Part.of(column, Role.PASSING);
        }
        if (name.mentions(Meaning.BIRTH)) {
            return Part.of(column, Role.LASTING);
        }
        boolean bucket = name.mentions(Meaning.BUCKET);
        if (name.period().isPresent() || isTime(column.type()) || (bucket && name.mentions(Meaning.TIME))) {
            return Part.time(column, name.period().orElse(DAY));
        }
        return Part.of(column, bucket ? Role.BUCKET : Role.LASTING);
    }

    static Part inClustering(Column column) {
        CqlType type = column.type();
        NameHints name = NameHints.of(column.name());
        if (type == NativeType.TIMEUUID) {
            return Part.of(column, Role.PASSING);
        }
        if (name.mentions(Meaning.BIRTH)) {
            return Part.of(column, Role.LASTING);
        }
        if (type == NativeType.DATE) {
            return Part.time(column, DAY);
        }
        boolean instant = type == NativeType.TIMESTAMP || (type == NativeType.BIGINT && name.mentions(Meaning.INSTANT));
        return instant ? Part.time(column, MILLISECOND) : Part.of(column, Role.LASTING);
    }

    /** The width of the bucket that a column is named after: a day, if its name gives none. */
    static Optional<Duration> bucketWidth(Column column) {
        NameHints name = NameHints.of(column.name());
        return name.period().or(() -> name.mentions(Meaning.BUCKET) ? Optional.of(DAY) : Optional.empty());
    }

    /** The length of the unit of time that a column of numbers is named after, such as the hour of the day. */
    static Optional<Duration> unitWidth(Column column) {
        NameHints name = NameHints.of(column.name());
        return name.words().size() == 1 && !isTime(column.type()) ? name.period() : Optional.empty();
    }

    static boolean isTime(CqlType type) {
        return type == NativeType.TIMESTAMP || type == NativeType.DATE;
    }
}
