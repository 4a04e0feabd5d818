package keywright.advice.key;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.advice.query.QueryRewriter;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.model.ApplicationModel;
import keywright.data.model.ColumnTypes;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;

/**
 * Where a key is to go: on a table, in place of the one that it has, or on a copy that is made for one query.
 *
 * @param source the table as it is today
 * @param name that of the table which gets the key, in the same keyspace
 * @param placing the edit that puts a key there, and rewrites the saved queries that it affects
 */
public record KeyTarget(FedTable source, Identifier name, Function<TrialKey, Edit> placing) {
    public static KeyTarget inPlace(Snapshot snapshot, Table table) {
        FedTable source = FedTable.of(snapshot.project(), table);
        List<Records.Field> spare = spareFields(snapshot, source);
        return new KeyTarget(
                source,
                table.name(),
                key -> new Edit(
                        "Change the key of " + table.name(),
                        (project, ids) -> rekeyed(project, table.id(), key, spare, ids)));
    }

    /** A new table for a saved query. It draws on the same dataset, and holds only the columns that the query needs. */
    public static KeyTarget ofItsOwn(Snapshot snapshot, AccessPattern access) {
        SavedRead read = access.read();
        List<Records.Field> spare = spareFields(snapshot, read.from());
        Identifier name = nameFor(access, snapshot.project().schema());
        return new KeyTarget(
                read.from(),
                name,
                key -> new Edit("Create " + name, (project, ids) -> {
                    TableId id = ids.nextTable();
                    Project keyed = rekeyed(copiedFor(read, project, id, name, ids), id, key, spare, ids);
                    return keyed.withSchema(TableEdits.change(keyed.schema(), id, table -> trimmed(table, read)));
                }));
    }

    boolean isInPlace() {
        return name.equals(source.table().name());
    }

    /** The table that has the key, in a project to which {@link #placing} was applied. */
    public Table tableIn(Project project) {
        return project.schema().keyspaceOf(source.table()).table(name).orElseThrow();
    }

    /** The dataset's columns that the table does not hold, and could take into its key. */
    static List<Records.Field> spareFields(Snapshot snapshot, FedTable source) {
        ApplicationModel model = snapshot.project().model();
        return snapshot.project().entityOf(source.table().id()).stream()
                .flatMap(entity -> entity.sample() != null
                        ? snapshot.records(entity, share -> {}).fields(entity).stream()
                        : model.columnsOf(entity).stream()
                                .map(column -> new Records.Field(column, new ColumnTypes(model).of(entity, column))))
                .filter(field -> source.holding(field.name()).isEmpty())
                .filter(field -> source.table().column(field.name()).isEmpty())
                .toList();
    }

    private static Project rekeyed(Project project, TableId id, TrialKey key, List<Records.Field> spare, Ids ids) {
        Schema schema = project.schema();
        for (Records.Field field : spare) {
            if (key.parts().anyMatch(new Origin.Copy(field.name())::equals)) {
                Column column = new Column(ids.nextColumn(), field.name(), field.type(), false);
                schema = TableEdits.change(schema, id, table -> ColumnEdits.add(table, column));
            }
        }
        Project keyed = key.on(id).applyTo(project.withSchema(schema), ids);
        QueryRewriter rewriting = new QueryRewriter(project.schema(), fed(project, id), fed(keyed, id));
        Set<SavedQuery> reads =
                SavedRead.allOf(project, id).stream().map(SavedRead::query).collect(toSet());
        return keyed.withQueries(project.queries().stream()
                .map(query -> reads.contains(query)
                        ? QueryRewriter.withoutNeedlessFiltering(rewriting.of(query), keyed)
                        : rewriting.of(query))
                .toList());
    }

    private static FedTable fed(Project project, TableId id) {
        return FedTable.of(project, TableEdits.existing(project.schema(), id));
    }

    /** What is static under one partition key is not under another, so the copy has no static column. */
    private static Project copiedFor(SavedRead read, Project project, TableId id, Identifier name, Ids ids) {
        FedTable source = fed(project, read.from().table().id());
        Table original = source.table();
        List<Column> columns = original.columns().stream()
                .map(column -> new Column(ids.nextColumn(), column.name(), column.type(), false, column.mask()))
                .toList();
        Table copy = new Table(id, original.keyspace(), name, columns, PrimaryKey.NONE).withOptions(original.options());
        Project added = project.withSchema(TableEdits.add(project.schema(), copy));
        added = source.feed().isPresent() ? added.withFeed(id, source.feed().get()) : added;
        added = source.key().on(id).applyTo(added, ids);
        QueryRewriter moving = new QueryRewriter(project.schema(), source, fed(added, id));
        return added.withQueries(project.queries().stream()
                .map(query -> query.name().equals(read.query().name()) ? moving.of(query) : query)
                .toList());
    }

    private static Table trimmed(Table table, SavedRead read) {
        Table trimmed = table;
        for (Column column : table.valueColumns()) {
            trimmed = read.needs(column.name()) ? trimmed : ColumnEdits.drop(trimmed, column.id());
        }
        return trimmed;
    }

    /** {@code things_by_column}. */
    private static Identifier nameFor(AccessPattern access, Schema schema) {
        Table source = access.read().from().table();
        List<Origin> by =
                access.named().isEmpty() ? List.of(access.sequence().get(0).part()) : access.named();
        String things = source.name().text().replaceFirst("_by_.*", "");
        String columns = by.stream().map(part -> part.defaultName().text()).collect(joining("_"));
        return Names.free(
                DraftTables.tableName(things + "_by_" + columns),
                taken -> schema.keyspaceOf(source).table(taken).isPresent());
    }
}
