package keywright.engine.execute;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import keywright.engine.plan.IfClause;
import keywright.language.expression.Bindings;
import keywright.language.expression.ResultColumn;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/**
 * The conditions of a lightweight transaction, and what it reads of its one partition to test them: the rows that have
 * conditions, or if only static columns have any, the first row.
 */
final class LightweightTransaction implements BoundWrite.Stored {
    private static final ResultColumn APPLIED = new ResultColumn("[applied]", NativeType.BOOLEAN);

    /** The conditions on one row, or on the static row. */
    private static final class Demands {
        private final List<ConditionCheck> conditions = new ArrayList<>();
        private IfClause.@Nullable Kind kind;

        void add(IfClause ifClause, List<IfClause.Condition> more, Bindings bindings) {
            if (kind != null) {
                ifClause.checkBeside(kind);
            }
            kind = ifClause.kind();
            more.forEach(condition -> conditions.add(new ConditionCheck(condition, bindings)));
        }
    }

    private final List<BoundWrite> writes;
    private final Table table;
    private final Demands ofStatic = new Demands();
    private final Map<Key, Demands> ofRows = new TreeMap<>();
    private final Set<Column> tested = new LinkedHashSet<>();
    private final Map<Key, Row> rows = new TreeMap<>();
    private final FoundRow head;

    LightweightTransaction(List<BoundWrite> writes, Key partition, ExistingPartition stored) {
        this.writes = writes;
        table = writes.get(0).plan().table();
        writes.forEach(this::takeConditions);
        long now = stored.grace().now();
        head = new FoundRow(table, partition, stored.row(null).retain(fetched(true)), null, now);
        List<Slice> slices = ofRows.isEmpty()
                ? List.of(Slice.ALL)
                : ofRows.keySet().stream().map(key -> Slice.of(key.order())).toList();
        for (Slice slice : slices) {
            Row row = stored.firstLiveRow(slice, fetched(false));
            if (row != null) {
                rows.put(row.clustering(), row);
            }
        }
    }

    static Key partitionOf(List<BoundWrite> writes) {
        List<Key> first = writes.get(0).partitions();
        writes.forEach(write -> write.plan().checkOnePartition(write.partitions(), first));
        return first.get(0);
    }

    private void takeConditions(BoundWrite write) {
        IfClause ifClause = write.plan().ifClause();
        if (ifClause == null) {
            return;
        }
        Bindings bindings = write.bindings();
        ifClause.conditions().forEach(condition -> new ConditionCheck(condition, bindings).checkValues());
        List<IfClause.Condition> ofColumns = new ArrayList<>(ifClause.conditions());
        ofColumns.removeIf(condition -> condition.part().column().isStatic());
        List<IfClause.Condition> ofStatics = new ArrayList<>(ifClause.conditions());
        ofStatics.removeIf(condition -> !condition.part().column().isStatic());
        boolean onExistence = ifClause.kind() != IfClause.Kind.CONDITIONS;
        if (!ofStatics.isEmpty() || write.rows().isEmpty()) {
            ofStatic.add(ifClause, ofStatics, bindings);
        }
        if (!ofColumns.isEmpty() || (onExistence && !write.rows().isEmpty())) {
            ofRows.computeIfAbsent(write.rows().get(0), unused -> new Demands()).add(ifClause, ofColumns, bindings);
        }
        ofColumns.forEach(condition -> tested.add(condition.part().column()));
        ofStatics.forEach(condition -> tested.add(condition.part().column()));
    }

    /** Cassandra reads all the static or all the regular columns if it writes any, and otherwise those that it tests. */
    private LongPredicate fetched(boolean staticColumns) {
        boolean all = writes.stream()
                .map(BoundWrite::plan)
                .anyMatch(plan -> staticColumns
                        ? plan.ifClause() != null && plan.changesStaticColumns()
                        : plan.namesRows() || !plan.rows().isAll());
        return id -> all || tested.stream().anyMatch(column -> column.id().value() == id);
    }

    @Override
    public Row row(@Nullable Key clustering) {
        return clustering == null ? head.staticRow() : rows.getOrDefault(clustering, Row.EMPTY);
    }

    boolean applies() {
        return isMet(ofStatic, head, head.staticRow())
                && ofRows.entrySet().stream().allMatch(demand -> {
                    Row row = row(demand.getKey());
                    return isMet(demand.getValue(), head.with(row), row);
                });
    }

    private boolean isMet(Demands demands, FoundRow found, Row row) {
        if (demands.kind == IfClause.Kind.EXISTS || demands.kind == IfClause.Kind.NOT_EXISTS) {
            return row.isLive(head.now()) == (demands.kind == IfClause.Kind.EXISTS);
        }
        return demands.conditions.stream()
                .sorted(Comparator.comparingInt(ConditionCheck::turn))
                .allMatch(test -> test.passes(found));
    }

    static Outcome applied(List<String> warnings) {
        return new Outcome.Rows(List.of(APPLIED), List.of(List.of(Values.ofBoolean(true))), null, warnings, null);
    }

    /** The answer when it is not applied: false, and beside it what was found. */
    Outcome notApplied(boolean isBatch) {
        List<FoundRow> found =
                new ArrayList<>(rows.values().stream().map(head::with).toList());
        boolean nothing = found.isEmpty() && !head.staticRow().isLive(head.now());
        if (found.isEmpty()) {
            found.add(head);
        }
        List<Column> shown = nothing ? List.of() : shownColumns(isBatch);
        List<ResultColumn> columns = new ArrayList<>(List.of(APPLIED));
        shown.forEach(column -> columns.add(new ResultColumn(column.name().text(), column.type())));
        List<List<@Nullable Bytes>> lines = new ArrayList<>();
        for (FoundRow row : found) {
            List<@Nullable Bytes> line = new ArrayList<>(List.of(Values.ofBoolean(false)));
            shown.forEach(column -> line.add(row.value(column)));
            lines.add(line);
        }
        return Outcome.Rows.of(columns, lines);
    }

    private List<Column> shownColumns(boolean isBatch) {
        boolean onExistence = writes.stream()
                .map(write -> write.plan().ifClause())
                .anyMatch(ifClause -> ifClause != null && ifClause.kind() != IfClause.Kind.CONDITIONS);
        if (onExistence) {
            return table.inSelectOrder();
        }
        Stream<Column> key = isBatch ? table.keyColumns().stream() : Stream.empty();
        return Stream.concat(key, tested.stream()).toList();
    }
}
