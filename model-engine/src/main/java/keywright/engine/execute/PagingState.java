package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keywright.engine.plan.Grouping;
import keywright.engine.plan.ReadPlan;
import keywright.engine.rows.RowLayout;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CompositeValues;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/**
 * Where the next page of a read begins. It names the last row by its key, so it holds whatever is written meanwhile, and
 * the engine keeps nothing for it.
 *
 * @param clustering null if nothing more is to be read of the partition
 * @param returned the rows of all pages so far, which count towards LIMIT
 * @param returnedOfPartition those of the last partition, which count towards PER PARTITION LIMIT
 */
record PagingState(Key partition, @Nullable Key clustering, long returned, int returnedOfPartition) {
    /** The state after a row that ended a page. */
    static PagingState after(FoundRow last, ReadPlan plan, long returned, int returnedOfPartition) {
        Row row = last.row();
        Grouping grouping = plan.grouping();
        boolean partitionIsDone = plan.distinct()
                || plan.endsAfterFirstPage()
                || plan.table().key().clustering().isEmpty()
                || (grouping != null && grouping.clusteringColumns() == 0);
        Key clustering = row == null || partitionIsDone ? null : row.clustering();
        return new PagingState(last.partition(), clustering, returned, returnedOfPartition);
    }

    /** A CQL tuple of the two counts, the partition key and the clustering. */
    Bytes serialize() {
        return CompositeValues.tuple(Arrays.asList(
                Values.ofLong(returned),
                Values.ofInt(returnedOfPartition),
                CompositeValues.tuple(partition.values()),
                clustering == null ? null : CompositeValues.tuple(clustering.values())));
    }

    /** Throws a {@link Refusal} unless the bytes could have come from a read of this table. */
    static PagingState deserialize(Bytes bytes, Table table) {
        TupleType partitionType = typeOf(table.partitionKey());
        TupleType clusteringType = typeOf(table.clusteringColumns());
        try {
            new TupleType(List.of(NativeType.BIGINT, NativeType.INT, partitionType, clusteringType)).validate(bytes);
        } catch (Refusal malformed) {
            throw invalid();
        }
        List<@Nullable Bytes> parts = CompositeValues.components(bytes, 4);
        long returned = Values.toLong(filled(parts.get(0)));
        int returnedOfPartition = Values.toInt(filled(parts.get(1)));
        if (returned <= 0 || returnedOfPartition < 0) {
            throw invalid();
        }
        RowLayout layout = RowLayout.of(table);
        Bytes clustering = parts.get(3);
        return new PagingState(
                layout.partitionKey(keyValues(filled(parts.get(2)), partitionType)),
                clustering == null ? null : layout.clustering(keyValues(clustering, clusteringType)),
                returned,
                returnedOfPartition);
    }

    /** The named partitions that are still to be read. */
    List<Key> remaining(List<Key> named) {
        int place = named.indexOf(partition);
        if (place < 0) {
            throw invalid();
        }
        return named.subList(clustering == null ? place + 1 : place, named.size());
    }

    /** The partitions that a scan has still to read. */
    Slice remaining(Slice range) {
        Bound start = clustering == null ? Bound.after(partition.order()) : Bound.before(partition.order());
        return range.intersection(new Slice(start, Bound.LAST));
    }

    /** The rows that are still to be read of the partition in which the last page ended. */
    List<Slice> remaining(List<Slice> slices, boolean reversed) {
        Bytes last = requireNonNull(clustering).order();
        Slice rest = reversed ? new Slice(Bound.FIRST, Bound.before(last)) : new Slice(Bound.after(last), Bound.LAST);
        return slices.stream()
                .map(rest::intersection)
                .filter(slice -> !slice.isEmpty())
                .toList();
    }

    private static TupleType typeOf(List<Column> key) {
        return new TupleType(key.stream().map(Column::type).toList());
    }

    private static List<Bytes> keyValues(Bytes tuple, TupleType type) {
        List<Bytes> values = new ArrayList<>();
        for (Bytes value : CompositeValues.components(tuple, type.components().size())) {
            if (value == null) {
                throw invalid();
            }
            values.add(value);
        }
        return values;
    }

    private static Bytes filled(@Nullable Bytes value) {
        if (value == null || value.isEmpty()) {
            throw invalid();
        }
        return value;
    }

    private static Refusal invalid() {
        return new Refusal(
                ErrorCode.INVALID_PAGING_STATE,
                "The paging state does not come from this query.",
                "Send it back unchanged, with the same statement and values.");
    }
}
