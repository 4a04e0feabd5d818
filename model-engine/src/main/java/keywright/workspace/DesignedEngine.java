package keywright.workspace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import keywright.dataset.TableData;
import keywright.design.Redesign;
import keywright.diagnostics.Refusal;
import keywright.execute.Engine;
import keywright.execute.Outcome;
import keywright.project.Edit;
import keywright.project.Project;
import keywright.schema.Schema;
import keywright.schema.Table;
import keywright.schema.TableId;
import keywright.storage.store.PartitionSource;

/** Keeps the engine and the project in step: statements see every edit, and DDL becomes an edit that can be undone. */
final class DesignedEngine {
    private final Engine engine;
    private final EditedProject project;
    private final LoadedData data;
    private final Map<TableId, List<String>> notesOfTables = Collections.synchronizedMap(new LinkedHashMap<>());

    DesignedEngine(Engine engine, EditedProject project, LoadedData data) {
        this.engine = engine;
        this.project = project;
        this.data = data;
    }

    /** The engine, with the project's schema and data as they are now. */
    synchronized Engine current() {
        Project now = project.current();
        engine.adopt(now.schema(), table -> baseRows(table, now));
        return engine;
    }

    private PartitionSource baseRows(Table table, Project version) {
        Optional<TableData> records = data.of(table, version);
        records.ifPresent(seen -> notesOfTables.put(table.id(), seen.notes()));
        return records.map(TableData::baseRows).orElse(PartitionSource.EMPTY);
    }

    List<String> notesOnDataRead() {
        return List.copyOf(notesOfTables.values()).stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    synchronized Outcome changeSchema(Supplier<Outcome> statement) {
        Schema used = current().schema();
        Outcome outcome = statement.get();
        if (outcome instanceof Outcome.SchemaChanged changed) {
            project.edit(new Edit("Change the schema with CQL", (now, ids) -> {
                if (!now.schema().equals(used)) {
                    throw Refusal.failed("The design was edited while this statement ran.", "Run it again.");
                }
                return Redesign.of(now, changed.schema());
            }));
        }
        return outcome;
    }
}
