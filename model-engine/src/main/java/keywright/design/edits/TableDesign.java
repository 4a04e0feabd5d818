package keywright.design.edits;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import keywright.data.dataset.Feed;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TableOptions;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Edits of whole tables and views. */
public final class TableDesign {
    private TableDesign() {}

    public static Edit add(Identifier keyspace, TableTemplate shape) {
        return new Edit("Add table", (project, ids) -> {
            Table table = shape.in(KeyspaceEdits.existing(project.schema(), keyspace), ids);
            return SchemaReplacement.of(project, TableEdits.add(project.schema(), table));
        });
    }

    public static Edit rename(TableId table, Identifier name) {
        return SchemaReplacement.ofSchema("Rename table", schema -> TableEdits.rename(schema, table, name));
    }

    /** Moves the tables among some parts to a keyspace. A view that is moved with its base table just follows it. */
    public static Edit move(SelectedParts parts, Identifier keyspace) {
        return SchemaReplacement.ofSchema("Move " + parts.noun() + " to " + keyspace, schema -> {
            List<Table> basesFirst = parts.elements(CanvasElement.OfTable.class).stream()
                    .map(table -> TableEdits.existing(schema, table.id()))
                    .sorted(Comparator.comparing(Table::isView))
                    .toList();
            Schema moved = schema;
            for (Table table : basesFirst) {
                moved = TableEdits.move(moved, table.id(), keyspace);
            }
            return moved;
        });
    }

    /** Describes a table or one of its columns. A blank text removes the description. */
    public static Edit describe(Descriptions.Part part, String text) {
        return new Edit(
                "Change a description",
                (project, ids) ->
                        project.withDescriptions(project.descriptions().with(part, text)));
    }

    public static Edit setOptions(TableId id, UnaryOperator<TableOptions> change) {
        return SchemaReplacement.ofTable(
                "Change table options", id, table -> table.withOptions(change.apply(table.options())));
    }

    /** Says which dataset a table draws on; null for none. */
    public static Edit setFeed(TableId table, @Nullable Feed feed) {
        return new Edit(
                "Change a table's entity",
                (project, ids) -> feed == null
                        ? project.withoutFeed(table)
                        : ModelProposal.pruned(project.withFeed(table, feed)));
    }

    static Identifier freeName(Keyspace keyspace, String wanted) {
        return Names.free(wanted, name -> keyspace.table(name).isPresent());
    }
}
