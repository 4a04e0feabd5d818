package keywright.analysis.findings.workload;

import java.util.HashMap;
import java.util.Map;
import keywright.engine.plan.Plan;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** All the writes of an application, table by table. Add them all first; any thread may then ask. */
public final class ApplicationWrites {
    private final Map<TableId, TableWrites> tables = new HashMap<>();

    /** Takes any statement, and where a reader finds it. */
    public void add(Plan statement, ClientSettings client, String place) {
        for (WriteShape.Shaped write : WriteShape.of(statement, client)) {
            tables.computeIfAbsent(write.plan().table().id(), id -> new TableWrites())
                    .add(write.plan(), write.shape(), place);
        }
    }

    public TableWrites to(Table table) {
        return tables.getOrDefault(table.id(), new TableWrites());
    }
}
