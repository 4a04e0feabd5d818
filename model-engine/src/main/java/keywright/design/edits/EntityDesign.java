package keywright.design.edits;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Edits of the model: its entities, their relations and attributes, and its facts. */
public final class EntityDesign {
    private EntityDesign() {}

    /** The name, or the first like it with a number, that no entity has. */
    public static String freeName(Project project, String wanted) {
        return Names.free(wanted, name -> project.entity(name.text()).isPresent())
                .text();
    }

    /** Adds an entity, and lets a table draw on it, with some columns retyped as in {@link #replace}. */
    public static Edit addFor(TableId table, Entity entity, Feed feed, Map<Identifier, CqlType> retyped) {
        return new Edit("Add " + entity.name(), (project, ids) -> {
            Table fed = TableEdits.existing(project.schema(), table);
            Project added = project.withNewEntity(entity).withFeed(table, feed.withEntity(entity.name()));
            return retype(ModelProposal.pruned(added), ids, fed, feed, retyped);
        });
    }

    /**
     * Puts an entity in place of the one that has a name.
     *
     * @param retyped the entity's columns that have a new type, which the table columns that copy them take too
     */
    public static Edit replace(String name, Entity replacement, Map<Identifier, CqlType> retyped) {
        return new Edit("Change " + name, (project, ids) -> {
            Project changed = project.withEntity(name, replacement);
            for (Table table : project.schema().tables()) {
                Feed feed = project.feeds().get(table.id());
                if (feed != null && feed.entity().equals(name)) {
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

    /** An entity with a stand-in name, which an id identifies. */
    public static Entity fresh(Project project) {
        String name = freeName(project, "entity");
        return Entity.named(name).withIdentity(List.of(idOf(name)));
    }

    static Identifier idOf(String entity) {
        return new Identifier(DraftTables.tableName(entity) + "_id");
    }

    /** Adds an entity, with its card at a position if one is given. */
    public static Edit add(Entity entity, @Nullable Position position) {
        return new Edit("Add " + entity.name(), (project, ids) -> {
            Project added = project.withNewEntity(entity);
            return position == null
                    ? added
                    : added.withLayout(added.layout().with(new CanvasElement.OfEntity(entity.name()), position));
        });
    }

    /** Its tables, children, causes and card follow. */
    public static Edit rename(String name, String newName) {
        return change("Rename " + name, name, entity -> entity.withName(newName.strip()));
    }

    /** Any change to one entity. The user has then confirmed it, if it was proposed. */
    public static Edit change(String label, String name, UnaryOperator<Entity> change) {
        return new Edit(
                label,
                (project, ids) -> project.withEntity(
                        name, change.apply(project.model().existing(name).withProposed(false))));
    }

    /** Sets a fact, or forgets it if it is null, so that it is assumed again. */
    public static Edit state(FactKey key, @Nullable Fact fact) {
        return new Edit(
                (fact == null ? "Forget " : "Set ") + key,
                (project, ids) -> project.withModel(project.model().with(key, fact)));
    }

    /** Gives an entity one more parent. If it has that one already, the new relation gets a column of its own. */
    public static Edit relate(String child, String parent) {
        return new Edit("Relate " + child + " to " + parent, (project, ids) -> {
            ApplicationModel model = project.model();
            Entity entity = model.existing(child);
            Parent relation = Parent.of(model.existing(parent).name());
            if (child.equals(parent) || entity.parent(parent).isPresent()) {
                String column = (child.equals(parent) ? "parent" : "other_" + DraftTables.tableName(parent)) + "_id";
                List<Identifier> taken = model.columnsOf(entity);
                relation = relation.withAs(List.of(Names.free(column, taken::contains)));
            }
            return project.withEntity(child, entity.withParent(relation));
        });
    }

    public static Edit unrelate(String child, String role) {
        return change(
                "Remove the parent " + role + " of " + child,
                child,
                entity -> entity.withParents(entity.parents().stream()
                        .filter(parent -> !parent.role().equals(role))
                        .toList()));
    }

    /** Adds an attribute, or puts it in place of the one of its name. */
    public static Edit putAttribute(String name, Attribute attribute) {
        return change("Change " + name + "." + attribute.name(), name, entity -> entity.withAttribute(attribute));
    }

    /** Takes a column out of an entity. Tables that hold it keep theirs. */
    public static Edit removeAttribute(String name, Identifier column) {
        return change(
                "Remove " + name + "." + column,
                name,
                entity -> entity.withIdentity(entity.identity().stream()
                                .filter(other -> !other.equals(column))
                                .toList())
                        .withTime(column.equals(entity.time()) ? null : entity.time())
                        .withAttributes(entity.attributes().stream()
                                .filter(other -> !other.name().equals(column))
                                .map(other -> column.equals(other.dependsOn()) ? other.dependingOn(null) : other)
                                .toList()));
    }
}
