package keywright.design.edits;

import java.util.Map;
import keywright.data.dataset.Dataset;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Edits to a project's datasets. */
public final class DatasetDesign {
    private DatasetDesign() {}

    /** The name, or the first like it with a number, that no dataset has. */
    public static String freeName(Project project, String wanted) {
        return Names.free(wanted, name -> project.dataset(name.text()).isPresent())
                .text();
    }

    /** Adds a dataset, and lets a table draw on it, with some columns retyped as in {@link #replace}. */
    public static Edit addFor(TableId table, Dataset dataset, Feed feed, Map<Identifier, CqlType> retyped) {
        return new Edit("Add " + dataset.name(), (project, ids) -> {
            Table fed = TableEdits.existing(project.schema(), table);
            Project added = project.withNewDataset(dataset).withFeed(table, feed.withDataset(dataset.name()));
            return retype(added, ids, fed, feed, retyped);
        });
    }

    /**
     * Puts a dataset in place of the one that has a name.
     *
     * @param retyped the dataset's columns that have a new type, which the table columns that copy them take too
     */
    public static Edit replace(String name, Dataset replacement, Map<Identifier, CqlType> retyped) {
        return new Edit("Change " + name, (project, ids) -> {
            Project changed = project.withDataset(name, replacement);
            for (Table table : project.schema().tables()) {
                Feed feed = project.feeds().get(table.id());
                if (feed != null && feed.dataset().equals(name)) {
                    changed = retype(changed, ids, table, feed, retyped);
                }
            }
            return changed;
        });
    }

    private static Project retype(Project project, Ids ids, Table table, Feed feed, Map<Identifier, CqlType> types) {
        Project changed = project;
        for (Column column : table.columns()) {
            CqlType type = feed.origin(column.name()) instanceof Origin.Copy copy ? types.get(copy.source()) : null;
            if (type != null && !type.equals(column.type())) {
                changed = ColumnDesign.retype(new ColumnAddress(table.id(), column.id()), type)
                        .applyTo(changed, ids);
            }
        }
        return changed;
    }

    /** Removes a dataset. Its tables stay, and its file is not touched. */
    public static Edit remove(String name) {
        return new Edit(
                "Remove " + name,
                (project, ids) -> project.withDatasets(project.datasets().stream()
                        .filter(dataset -> !dataset.name().equals(name))
                        .toList()));
    }
}
