package keywright.design.edits;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Feed;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/** Parts of a project as they were when they were copied. They can be pasted whatever has happened to them since. */
public record CopiedParts(Project source, SelectedParts parts) {
    /** The parts as CQL, for other programs and for the editor. */
    public String cql() {
        Schema schema = source.schema();
        List<String> pieces = new ArrayList<>();
        keyspaces().forEach(keyspace -> pieces.add(SchemaCql.of(new Schema(List.of(keyspace)))));
        types().forEach(type -> pieces.add(SchemaCql.type(type.keyspace(), TypeDesign.existing(schema, type))));
        tables().forEach(table -> pieces.add(SchemaCql.of(schema, table)));
        queries().forEach(query -> pieces.add(query.cql()));
        for (ColumnAddress column : parts.columns()) {
            pieces.add(SchemaCql.column(TableEdits.existing(schema, column.table()), column.existingIn(schema)));
        }
        return pieces.stream().map(String::strip).collect(joining("\n"));
    }

    /**
     * Adds copies under free names. A table's copy draws on the same dataset.
     *
     * @param keyspace where tables and types go; null for the keyspace that each came from
     * @param table where columns go; null for the table that each came from
     */
    public Edit paste(String label, @Nullable Identifier keyspace, @Nullable TableId table) {
        return new Edit(label, (project, ids) -> {
            Project pasted = project;
            for (Keyspace original : keyspaces()) {
                pasted = pasteKeyspace(pasted, original, ids);
            }
            for (CanvasElement.OfType type : types()) {
                pasted = pasteType(pasted, type, keyspace == null ? type.keyspace() : keyspace);
            }
            pasted = pasteTables(pasted, tables(), keyspace, ids);
            for (SavedQuery query : queries()) {
                pasted = QueryDesign.with(pasted, QueryDesign.named(query, QueryDesign.freeName(pasted, query.name())));
            }
            for (ColumnAddress column : parts.columns()) {
                TableId target = table == null ? column.table() : table;
                pasted = ColumnDesign.copy(source, column, pasted, target, ColumnSlot.endOf(KeyZone.COLUMNS), ids);
            }
            return ModelProposal.completing(pasted);
        });
    }

    private List<Keyspace> keyspaces() {
        return source.schema().keyspaces().stream()
                .filter(keyspace -> holdsWhole(keyspace.name()))
                .toList();
    }

    private List<CanvasElement.OfType> types() {
        return parts.elements(CanvasElement.OfType.class).stream()
                .filter(type -> !holdsWhole(type.keyspace()))
                .toList();
    }

    private List<Table> tables() {
        return source.schema().tables().stream()
                .filter(table -> parts.elements().contains(new CanvasElement.OfTable(table.id()))
                        && !holdsWhole(table.keyspace()))
                .toList();
    }

    private List<SavedQuery> queries() {
        return source.queries().stream()
                .filter(query -> parts.elements().contains(new CanvasElement.OfQuery(query.name())))
                .toList();
    }

    private boolean holdsWhole(Identifier keyspace) {
        return parts.elements().contains(new CanvasElement.OfKeyspace(keyspace));
    }

    private Project pasteKeyspace(Project project, Keyspace original, Ids ids) {
        Identifier name =
                KeyspaceDesign.freeName(project.schema(), original.name().text());
        Keyspace empty = original.withTables(List.of()).withName(name);
        return pasteTables(
                project.withSchema(KeyspaceEdits.add(project.schema(), empty)), original.tables(), name, ids);
    }

    private Project pasteType(Project project, CanvasElement.OfType type, Identifier keyspace) {
        UserType original = TypeDesign.existing(source.schema(), type);
        Schema schema = KeyspaceDesign.ensured(project.schema(), keyspace);
        Identifier name = TypeDesign.freeName(
                KeyspaceEdits.existing(schema, keyspace), original.name().text());
        return project.withSchema(TypeEdits.copyInto(schema, keyspace, new UserType(name, original.fields(), false)));
    }

    /** Tables first, so that a view that was copied with its base table gets the base's copy. */
    private Project pasteTables(Project project, List<Table> tables, @Nullable Identifier keyspace, Ids ids) {
        Project pasted = project;
        Map<TableId, TableId> copies = new HashMap<>();
        Map<ColumnId, ColumnId> columnCopies = new HashMap<>();
        for (Table original :
                tables.stream().sorted(Comparator.comparing(Table::isView)).toList()) {
            if (!original.isView()) {
                original.columns().forEach(column -> columnCopies.put(column.id(), ids.nextColumn()));
            }
            copies.put(original.id(), ids.nextTable());
            TableCopy copy = new TableCopy(original, copies, columnCopies);
            pasted = pasted.withSchema(copy.addTo(pasted.schema(), keyspace == null ? original.keyspace() : keyspace));
            pasted = pasted.withDescriptions(pasted.descriptions().orElse(copy.descriptions(source.descriptions())));
            Feed feed = source.feeds().get(original.id());
            if (feed != null && pasted.entity(feed.entity()).isPresent()) {
                pasted = pasted.withFeed(copy.id(), feed);
            }
        }
        return pasted;
    }
}
