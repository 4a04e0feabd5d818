package keywright.workspace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import keywright.data.dataset.TableData;
import keywright.design.edits.SchemaReplacement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.store.PartitionSource;

/** Keeps the engine and the project in step: statements see every edit, and DDL becomes an edit that can be undone. */
final class ProjectEngine {
    private final Engine engine;
    private final EditedProject project;
    private final LoadedData data;
    private final Map<TableId, List<String>> notesOfTables = Collections.synchronizedMap(new LinkedHashMap<>());

    ProjectEngine(Engine engine, EditedProject project, LoadedData data) {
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
        records.ifPresent(seen -> notesOfTables.put(table.id(), seen.omissions().notes()));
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
            project.runDdl(new Edit("Change the schema with CQL", (now, ids) -> {
                if (!now.schema().equals(used)) {
                    throw new Refusal(
                            ErrorCode.CONCURRENT_EDIT,
                            "The design was edited while this statement ran.",
                            "Run it again.");
                }
                return SchemaReplacement.keepingModel(now, changed.schema());
            }));
        }
        return outcome;
    }
}
