package keywright.network.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.data.dataset.DerivedValues;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import keywright.network.cluster.LiveRow.TimedValue;
import keywright.network.cluster.LiveRow.WriteStamp;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** How a row of one table becomes a row of the table that replaces it. */
final class RowMapping {
    private final Table source;
    private final Table target;
    private final Map<Column, Filling> fillings = new LinkedHashMap<>();

    /** A column of the source, and what is made of its value. */
    private record Filling(Column input, Origin origin) {
        boolean copies() {
            return origin instanceof Origin.Copy;
        }
    }

    /** A column of the target that has no origin here takes the source's column of its name, if there is one. */
    RowMapping(Table source, Table target, Map<Identifier, Origin> origins) {
        this.source = source;
        this.target = target;
        origins.keySet().forEach(name -> columnOf(target, name));
        for (Column column : target.columns()) {
            Origin origin = origins.getOrDefault(column.name(), new Origin.Copy(column.name()));
            if (origins.containsKey(column.name())
                    || source.column(column.name()).isPresent()) {
                fillings.put(column, new Filling(columnOf(source, origin.source()), origin));
            } else if (target.key().contains(column.id())) {
                throw new Refusal(
                        ErrorCode.INCOMPLETE_KEY,
                        column.name() + " is in the key of " + target.qualifiedName() + ", and "
                                + source.qualifiedName() + " has no such column.",
                        "Say how it is computed, as in --column '" + column.name() + "=day(at)'.");
            }
        }
        fillings.forEach(this::requireComputable);
    }

    private static Column columnOf(Table table, Identifier name) {
        return table.column(name)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_COLUMN, table.qualifiedName() + " has no column " + name + ".", ""));
    }

    private void requireComputable(Column column, Filling filling) {
        Origin origin = filling.origin();
        if (origin instanceof Origin.Bucket
                || (origin instanceof Origin.Shard && origin.input() instanceof Origin.Copy)) {
            DerivedValues.requireFit(origin, typeInTarget(filling.input()), column.type());
        } else if (!filling.copies()) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    origin + " cannot be computed again from a stored row.",
                    "Only a column, or a bucket or a shard of one, can.");
        }
    }

    /** The application computes a bucket or a shard from the value as the new table holds it. */
    private CqlType typeInTarget(Column input) {
        return copyOf(input).orElse(input).type();
    }

    private Optional<Column> copyOf(Column input) {
        return fillings.entrySet().stream()
                .filter(entry ->
                        entry.getValue().copies() && entry.getValue().input().equals(input))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    Table source() {
        return source;
    }

    Table target() {
        return target;
    }

    /** The target's columns outside its key that the source has values for. */
    List<Column> filled() {
        return target.valueColumns().stream().filter(fillings::containsKey).toList();
    }

    /** Whether rows with different keys in the source may have one key in the target. */
    boolean mergesRows() {
        return !holdsAll(target.keyColumns(), source.keyColumns());
    }

    private boolean holdsAll(List<Column> targetColumns, List<Column> sourceColumns) {
        return sourceColumns.stream()
                .allMatch(input -> copyOf(input).filter(targetColumns::contains).isPresent());
    }

    /** The target's columns in which a row must have just what its one source row has. */
    List<Column> comparable() {
        boolean keepsPartitionsApart = holdsAll(target.partitionKey(), source.partitionKey());
        return filled().stream()
                .filter(column -> !mergesRows())
                .filter(column -> !column.isStatic()
                        || (keepsPartitionsApart
                                && requireNonNull(fillings.get(column)).input().isStatic()))
                .toList();
    }

    /**
     * Whether a column of the target can be written cell by cell, each with its own stamp, so that a second copy changes
     * nothing. A list cannot, since no read shows the keys of its cells.
     */
    boolean isCopiedByCell(Column column) {
        Filling filling = fillings.get(column);
        return filling != null
                && (!column.type().isMultiCell()
                        || (!(column.type() instanceof ListType)
                                && column.type().equals(filling.input().type())));
    }

    /** The target's row. A part of its key is null if the source's row has no value for it. */
    LiveRow map(LiveRow row) {
        List<@Nullable Bytes> key = new ArrayList<>();
        for (Column column : target.keyColumns()) {
            Optional<Bytes> part = valueOf(column, row).map(TimedValue::value);
            boolean refused = target.partitionKey().equals(List.of(column))
                    && part.filter(Bytes::isEmpty).isPresent();
            key.add(refused ? null : part.orElse(null));
        }
        Map<Column, TimedValue> values = new HashMap<>();
        target.valueColumns().forEach(column -> valueOf(column, row).ifPresent(value -> values.put(column, value)));
        return new LiveRow(key, values, row.liveness());
    }

    private Optional<TimedValue> valueOf(Column column, LiveRow row) {
        Filling filling = fillings.get(column);
        TimedValue input = filling == null ? null : inputOf(filling.input(), row);
        if (filling == null || input == null) {
            return Optional.empty();
        }
        CqlType from = filling.input().type();
        if (filling.copies() && column.type().equals(from)) {
            return Optional.of(input);
        }
        List<@Nullable WriteStamp> whole = List.of(input.asWhole());
        if (filling.copies()) {
            return Optional.of(new TimedValue(convert(input.value(), from, column.type()), whole));
        }
        CqlType type = typeInTarget(filling.input());
        return filling.origin() instanceof Origin.Bucket && input.value().isEmpty()
                ? Optional.empty()
                : Optional.of(new TimedValue(
                        DerivedValues.of(filling.origin(), type, convert(input.value(), from, type), column.type()),
                        whole));
    }

    private @Nullable TimedValue inputOf(Column input, LiveRow row) {
        int place = source.key().columns().indexOf(input.id());
        if (place < 0) {
            return row.values().get(input);
        }
        Bytes part = row.key().get(place);
        return part == null ? null : new TimedValue(part, List.of(row.liveness()));
    }

    /** The key of the source's row that a row of the target was copied from, unless it {@link #mergesRows}. */
    List<@Nullable Bytes> sourceKeyOf(LiveRow copy) {
        List<@Nullable Bytes> key = new ArrayList<>();
        for (Column input : source.keyColumns()) {
            Column column = copyOf(input).orElseThrow();
            Bytes part = requireNonNull(copy.key().get(target.key().columns().indexOf(column.id())));
            key.add(convert(part, column.type(), input.type()));
        }
        return key;
    }

    /** Through the value's text, so that a number keeps its amount and a user type's field its name. */
    private static Bytes convert(Bytes value, CqlType from, CqlType to) {
        if (from.freeze().equals(to.freeze()) || value.isEmpty()) {
            return value;
        }
        try {
            return to.parse(from instanceof NativeType ? from.display(value) : from.toJson(value));
        } catch (Refusal unfit) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    "A value of type " + from + " cannot be converted to " + to + ". "
                            + unfit.diagnostic().problem(),
                    "Copy this table with a program of your own.");
        }
    }

    /** The same text for the same mapping. */
    @Override
    public String toString() {
        return fillings.entrySet().stream()
                .map(entry -> entry.getKey().name() + "=" + entry.getValue().origin())
                .sorted()
                .toList()
                .toString();
    }
}
