package keywright.design.proposal;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.Origin;
import keywright.data.parsing.TimeSpan;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * What the names and types in a table's key say of time.
 *
 * @param time when a row is written. It is no column of the table if only a bucket of it is stored.
 * @param buckets the key's columns that are derived from that time
 * @param inKey whether the key holds the time or a bucket of it, which says that new rows keep coming
 */
record TableTimes(Optional<Identifier> time, Map<Identifier, Origin> buckets, boolean inKey) {
    private static final Duration DAY = Duration.ofDays(1);
    private static final Set<CqlType> CALENDAR_TYPES = Set.of(NativeType.TIMESTAMP, NativeType.DATE);
    private static final Set<CqlType> SPELLING_TYPES =
            Set.of(NativeType.TEXT, NativeType.ASCII, NativeType.SMALLINT, NativeType.INT, NativeType.BIGINT);

    /** @param ofEvents whether the table's name says that its rows keep coming */
    static TableTimes of(Table table, boolean ofEvents) {
        Optional<Column> keyed = timeInKey(table);
        boolean ticks = keyed.isPresent() || ofEvents || table.hasCounters();
        Map<Column, Duration> periods = new LinkedHashMap<>();
        for (Column column : table.keyColumns()) {
            boolean groups = table.partitionKey().contains(column)
                    && !table.key().clustering().isEmpty();
            if (!keyed.equals(Optional.of(column)) && (groups || ticks)) {
                period(column, groups).ifPresent(width -> periods.put(column, width));
            }
        }
        if (periods.isEmpty()
                && (keyed.isPresent() || (ofEvents && table.partitionKey().size() > 1))) {
            table.partitionKey().stream()
                    .filter(TableTimes::isUnnamedBucket)
                    .forEach(column -> periods.put(column, DAY));
        }
        Optional<Identifier> held = keyed.or(() -> creationTime(table)).map(Column::name);
        if (periods.isEmpty()) {
            return new TableTimes(held, Map.of(), keyed.isPresent());
        }
        Identifier time = held.orElseGet(
                () -> Names.free("written_at", taken -> table.column(taken).isPresent()));
        Map<Identifier, Origin> buckets = new LinkedHashMap<>();
        periods.forEach((column, width) -> buckets.put(column.name(), bucket(time, width)));
        return new TableTimes(Optional.of(time), buckets, true);
    }

    /** An instant among the clustering columns, or as all of the partition key; failing that, a day. */
    private static Optional<Column> timeInKey(Table table) {
        List<Column> candidates = table.key().clustering().isEmpty() ? table.partitionKey() : table.clusteringColumns();
        Stream<Column> days = Stream.concat(table.clusteringColumns().stream(), table.partitionKey().stream())
                .filter(column -> column.type() == NativeType.DATE
                        && period(column, false).equals(Optional.of(DAY)));
        return Stream.concat(candidates.stream().filter(TableTimes::isInstant), days)
                .findFirst();
    }

    private static boolean isInstant(Column column) {
        NameHints name = NameHints.of(column.name());
        CqlType type = column.type();
        boolean counts = type == NativeType.BIGINT && name.endsIn(Meaning.EPOCH_TIME);
        return type == NativeType.TIMEUUID
                || ((type == NativeType.TIMESTAMP || counts) && !name.mentions(Meaning.BIRTH) && !namesAPeriod(name));
    }

    /** A timestamp that is named {@code added_date} is an instant all the same. */
    private static boolean namesAPeriod(NameHints name) {
        return name.period().isPresent() && !name.words().contains("date");
    }

    private static Optional<Duration> period(Column column, boolean groupsRows) {
        NameHints name = NameHints.of(column.name());
        CqlType type = column.type();
        if (name.mentions(Meaning.DESCRIPTIVE_DATE) || name.mentions(Meaning.BIRTH) || name.recurs()) {
            return Optional.empty();
        }
        if (CALENDAR_TYPES.contains(type)) {
            return Optional.of(name.period()
                            .filter(width -> type != NativeType.DATE || width.compareTo(DAY) > 0)
                            .orElse(DAY))
                    .filter(width -> groupsRows || !isInstant(column));
        }
        boolean ofTime = name.mentions(Meaning.BUCKET) && name.mentions(Meaning.TIME);
        return name.period()
                .or(() -> ofTime ? Optional.of(DAY) : Optional.empty())
                .filter(width -> SPELLING_TYPES.contains(type));
    }

    private static boolean isUnnamedBucket(Column column) {
        return SPELLING_TYPES.contains(column.type())
                && NameHints.of(column.name()).endsIn(Meaning.BUCKET);
    }

    private static Optional<Column> creationTime(Table table) {
        return table.valueColumns().stream()
                .filter(column -> !column.isStatic() && isInstant(column) && column.type() != NativeType.TIMEUUID)
                .filter(column -> {
                    NameHints name = NameHints.of(column.name());
                    return name.mentions(Meaning.CREATION)
                            || (name.words().size() == 1 && name.endsIn(Meaning.EPOCH_TIME));
                })
                .findFirst();
    }

    private static Origin bucket(Identifier time, Duration width) {
        return Stream.of(CalendarUnit.values())
                .filter(unit -> unit.width().toHours() / 24 == width.toDays()
                        && (width.toDays() > 0 || unit.width().equals(width)))
                .<Origin>map(unit -> new Origin.CalendarBucket(time, unit))
                .findFirst()
                .orElseGet(() -> new Origin.FixedBucket(time, TimeSpan.days(width.toDays())));
    }
}
