package keywright.data.dataset;

import java.util.Optional;
import keywright.data.model.Entity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.columns.CodedColumn;

/** Fills a table's columns from a dataset's records, as its feed says. */
record ColumnFeed(Table table, Feed feed, Entity entity, Records records) {
    ColumnFeed ofChunk(int number) {
        return new ColumnFeed(table, feed, entity, records.chunk(number));
    }

    /** Whether the dataset has the column that a table's column draws on. */
    boolean fills(Column column) {
        Origin origin = feed.origin(column.name());
        return !(origin instanceof Origin.Dropped) && records.has(origin.source());
    }

    DataColumn column(Column column) {
        Origin origin = feed.origin(column.name());
        CqlType type = column.type();
        if (!fills(column)) {
            return records.derived(
                    origin, type, type, () -> new DataColumn(type, CodedColumn.unset(records.size()), null));
        }
        return values(origin, type);
    }

    private DataColumn values(Origin origin, CqlType type) {
        if (origin instanceof Origin.Bucket bucket) {
            DataColumn times = times(origin.source());
            return records.derived(origin, times.type(), type, () -> DerivedValues.buckets(bucket, times, type));
        }
        if (origin instanceof Origin.NewId) {
            DataColumn times = times(origin.source());
            return records.derived(
                    origin, times.type(), type, () -> DerivedValues.newIds(origin, times, type, records.firstNumber()));
        }
        if (origin instanceof Origin.Shard shard) {
            DataColumn hashed =
                    values(shard.input(), shard.input().defaultType().orElseGet(() -> typeOf(origin.source())));
            return records.derived(origin, hashed.type(), type, () -> DerivedValues.shards(shard, hashed, type));
        }
        return records.column(origin.source(), type);
    }

    /** A column of the records, which the table need not have, in its own type. */
    DataColumn recordColumn(Identifier name) {
        return records.column(name, records.type(name, entity));
    }

    /** A dataset's column as timestamps, dates or timeuuids, even if the table holds it as text or a number. */
    DataColumn times(Identifier name) {
        CqlType type = typeInTable(name).filter(DerivedValues::tellsTime).orElseGet(() -> records.type(name, entity));
        DataColumn times = records.column(name, DerivedValues.tellsTime(type) ? type : NativeType.TIMESTAMP);
        Optional<TypeMismatch> misfit = times.misfit();
        if (misfit.isPresent() && times.coded().unsetCount() == records.size()) {
            throw new Refusal(
                    ErrorCode.INVALID_DATA,
                    "The column " + name + " does not tell the time.",
                    misfit.get().message());
        }
        return times;
    }

    private CqlType typeOf(Identifier name) {
        return typeInTable(name).orElseGet(() -> records.type(name, entity));
    }

    private Optional<CqlType> typeInTable(Identifier name) {
        return table.columns().stream()
                .filter(column -> feed.origin(column.name()).equals(new Origin.Copy(name)))
                .map(Column::type)
                .findFirst();
    }
}
