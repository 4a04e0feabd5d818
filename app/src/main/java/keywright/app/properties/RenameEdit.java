package keywright.app.properties;

import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.design.edits.AttributeDesign;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.GroupDesign;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.edits.TableDesign;
import keywright.design.edits.TypeDesign;
import keywright.design.edits.TypedNames;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;

/**
 * A new name for something that can be selected.
 *
 * @param renamed the item afterwards, since some are known by their names
 */
public record RenameEdit(Item item, Edit edit, Item renamed) {
    /** Gives an item the name that was typed. */
    public static RenameEdit of(Item item, String text) {
        if (item instanceof Item.OfEntity entity) {
            return new RenameEdit(
                    item, AttributeDesign.renameWithId(entity.name(), text.strip()), new Item.OfEntity(text.strip()));
        }
        if (item instanceof Item.OfGroup group) {
            Edit edit = GroupDesign.rename(new CanvasElement.OfGroup(group.keyspace(), group.name()), text.strip());
            return new RenameEdit(item, edit, new Item.OfGroup(group.keyspace(), text.strip()));
        }
        Identifier name = TypedNames.name(text);
        if (item instanceof Item.OfKeyspace keyspace) {
            return new RenameEdit(item, KeyspaceDesign.rename(keyspace.name(), name), new Item.OfKeyspace(name));
        }
        if (item instanceof Item.OfUserType type) {
            Edit edit = TypeDesign.rename(new CanvasElement.OfType(type.keyspace(), type.name()), name);
            return new RenameEdit(item, edit, new Item.OfUserType(type.keyspace(), name));
        }
        if (item instanceof Item.OfQuery query) {
            return new RenameEdit(item, QueryDesign.rename(query.name(), text.strip()), new Item.OfQuery(text.strip()));
        }
        if (item instanceof Item.OfColumn column) {
            return new RenameEdit(
                    item, TypedNames.column(new ColumnAddress(column.table(), column.column()), text), item);
        }
        return new RenameEdit(item, TableDesign.rename(((Item.OfTable) item).table(), name), item);
    }

    /** An item's name as it would be typed. */
    public static String nameOf(Item item, Project project) {
        if (item instanceof Item.OfEntity entity) {
            return entity.name();
        }
        if (item instanceof Item.OfGroup group) {
            return group.name();
        }
        if (item instanceof Item.OfKeyspace keyspace) {
            return keyspace.name().toString();
        }
        if (item instanceof Item.OfUserType type) {
            return type.name().toString();
        }
        if (item instanceof Item.OfQuery query) {
            return query.name();
        }
        if (item instanceof Item.OfColumn column) {
            return TableEdits.existing(project.schema(), column.table())
                    .column(column.column())
                    .name()
                    .toString();
        }
        return TableEdits.existing(project.schema(), ((Item.OfTable) item).table())
                .name()
                .toString();
    }

    /** For what has had only a stand-in name: a column then takes the dataset's column of its new name. */
    public RenameEdit asFirstName() {
        return item instanceof Item.OfColumn column
                ? new RenameEdit(
                        item,
                        ColumnDesign.thenMatchByName(edit, new ColumnAddress(column.table(), column.column())),
                        renamed)
                : this;
    }

    /** Makes the edit, or throws its {@link Refusal}. An item that was selected stays so. */
    public void makeIn(Workbench workbench) {
        workbench.editOrRefuse(edit);
        if (workbench.selection().contains(item) && !renamed.equals(item)) {
            workbench.select(renamed);
        }
    }
}
