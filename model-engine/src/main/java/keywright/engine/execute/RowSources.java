package keywright.engine.execute;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.engine.rows.TableRows;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.store.PartitionSource;

/** Where the rows of a table come from: the store, a view's base table, or the schema. Thread-safe. */
final class RowSources {
    private final Engine engine;
    private final Map<TableId, ViewProjection> views = new ConcurrentHashMap<>();

    RowSources(Engine engine) {
        this.engine = engine;
    }

    /** Has at least the rows that the read selects or counts. */
    PartitionSource of(ReadCommand lookup, Schema schema) {
        Table table = lookup.plan().table();
        if (Names.isSystemKeyspace(table.keyspace())) {
            return engine.systemRows().of(table);
        }
        if (!table.isView()) {
            return tableRows(lookup);
        }
        ViewProjection view = views.get(table.id());
        if (view == null || !view.isFor(schema, table)) {
            view = new ViewProjection(schema, table);
            views.put(table.id(), view);
        }
        return new ViewRows(view, engine.rowsOf(view.base()), lookup).source();
    }

    private PartitionSource tableRows(ReadCommand lookup) {
        ReadPlan plan = lookup.plan();
        TableRows rows = engine.rowsOf(plan.table());
        // A dataset is searched as a whole, which may take longer than reading the partitions that are named.
        if (lookup.indexed().isEmpty() || lookup.isVoid() || (plan.partitions().isNamed() && rows.hasBase())) {
            return rows.all();
        }
        boolean stopsAtLimit = !plan.aggregates() && !(plan.order() instanceof ReadOrder.Nearest);
        return rows.matching(
                IndexSearches.of(lookup), stopsAtLimit ? plan.limit().evaluate(lookup.bindings()) : Integer.MAX_VALUE);
    }
}
