package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.data.model.Parent;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Edits of an entity's columns that reach beyond the entity, to its children and its tables. */
public final class AttributeDesign {
    private AttributeDesign() {}

    /** Adds an attribute that was typed as a name, or as a name and a type: {@code price decimal}. */
    public static Edit add(String entity, String text) {
        String[] words =
                text.strip().endsWith("\"") ? new String[] {text} : text.strip().split("\\s+", 2);
        Identifier name = TypedNames.name(words[0]);
        return new Edit("Add " + entity + "." + name, (project, ids) -> {
            requireFree(project.model(), project.model().existing(entity), name);
            Attribute attribute = Attribute.named(name).withType(words.length < 2 ? null : parseType(words[1]));
            return EntityDesign.putAttribute(entity, attribute).applyTo(project, ids);
        });
    }

    /** Gives a column the type that was typed. The tables that hold it follow, its children's too. */
    public static Edit retype(String entity, Identifier column, String text) {
        CqlType type = parseType(text);
        return new Edit("Change the type of " + entity + "." + column, (project, ids) -> {
            Project changed = project;
            for (ColumnOwner holder : holders(project.model(), entity, column)) {
                Entity before = holder.entity();
                Entity typed = before.name().equals(entity)
                                || before.attribute(holder.column()).isPresent()
                        ? before.withTypes(Map.of(holder.column(), type))
                        : before;
                changed = EntityDesign.replace(before.name(), typed, Map.of(holder.column(), type))
                        .applyTo(changed, ids);
            }
            return changed;
        });
    }

    /** Renames a column, in the children that hold it under that name too. Tables keep their names and their data. */
    public static Edit rename(String entity, Identifier column, Identifier newName) {
        return new Edit("Rename " + entity + "." + column, (project, ids) -> {
            Project changed = project;
            for (ColumnOwner holder : holders(project.model(), entity, column)) {
                if (holder.column().equals(column)) {
                    requireFree(project.model(), holder.entity(), newName);
                    changed = renameIn(changed, holder.entity(), name -> name.equals(column) ? newName : name);
                }
            }
            return changed;
        });
    }

    /** Renames an entity and, until a table or a file holds it, the id that is named after it. */
    public static Edit renameWithId(String name, String newName) {
        Edit renaming = EntityDesign.rename(name, newName);
        return new Edit(renaming.label(), (project, ids) -> {
            Identifier id = EntityDesign.idOf(name);
            Identifier newId = EntityDesign.idOf(newName);
            boolean follows = project.model().existing(name).identity().equals(List.of(id))
                    && holders(project.model(), name, id).stream()
                            .allMatch(holder -> isFreeToRename(project, holder.entity(), newId));
            return renaming.applyTo(follows ? rename(name, id, newId).applyTo(project, ids) : project, ids);
        });
    }

    private static boolean isFreeToRename(Project project, Entity entity, Identifier newName) {
        return entity.sample() == null
                && !project.model().columnsOf(entity).contains(newName)
                && EntityTable.tablesOf(project, entity).findAny().isEmpty();
    }

    /** Has a child refer to its parent by a column of this name, as a message does to a user by {@code author_id}. */
    public static Edit referBy(String child, String role, Identifier column) {
        return new Edit("Change the parent " + role + " of " + child, (project, ids) -> {
            requireName(column);
            Entity entity = project.model().existing(child);
            Parent relation = entity.parent(role).orElseThrow();
            Entity parent = project.model().existing(relation.entity());
            List<Identifier> before = relation.columns(parent);
            List<Identifier> as = new ArrayList<>(
                    relation.as().subList(0, Math.max(0, relation.as().size() - 1)));
            as.add(column);
            Parent referring =
                    relation.withAs(relation.withAs(as).columns(parent).equals(parent.identity()) ? List.of() : as);
            Entity changed = entity.withParents(entity.parents().stream()
                    .map(other -> other.equals(relation) ? referring : other)
                    .toList());
            project.model().requireUsable(changed, referring);
            boolean isNew = !before.isEmpty()
                    && entity.sample() == null
                    && !project.model().columnsOf(entity).contains(column)
                    && !EntityTable.typesInTables(project, entity).containsKey(column);
            return isNew
                    ? renameIn(project, changed, name -> name.equals(before.get(before.size() - 1)) ? column : name)
                    : project.withEntity(child, changed);
        });
    }

    /** Adds one of an entity's columns to a table that holds the entity. */
    public static Edit store(TableId table, Identifier column) {
        return new Edit("Add column", (project, ids) -> {
            CqlType type = EntityTable.typeOf(project, project.entityOf(table).orElseThrow(), column);
            Column added = new Column(ids.nextColumn(), column, type, false);
            return project.withSchema(TableEdits.change(project.schema(), table, old -> ColumnEdits.add(old, added)));
        });
    }

    /** Takes a column out of an entity. It is refused while a table holds the column, which would bring it back. */
    public static Edit remove(String name, Identifier column) {
        Edit removal = EntityDesign.removeAttribute(name, column);
        return new Edit(removal.label(), (project, ids) -> {
            if (EntityTable.typesInTables(project, project.model().existing(name))
                    .containsKey(column)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "A table of " + name + " holds " + column + ".",
                        "Delete the column there first.");
            }
            return requireRelationsUsable(removal.applyTo(project, ids));
        });
    }

    /** Sets the columns that tell one instance from another. One column in place of another is a new name for it. */
    public static Edit identify(String name, List<Identifier> columns) {
        return new Edit("Change the identity of " + name, (project, ids) -> {
            Entity entity = project.model().existing(name);
            boolean renames = columns.size() == 1
                    && entity.identity().size() == 1
                    && isFreeToRename(project, entity, columns.get(0));
            Project changed = renames
                    ? rename(name, entity.identity().get(0), columns.get(0)).applyTo(project, ids)
                    : project.withEntity(name, entity.withIdentity(columns).withProposed(false));
            return requireRelationsUsable(changed);
        });
    }

    private static Project requireRelationsUsable(Project project) {
        ApplicationModel model = project.model();
        model.entities().forEach(child -> child.parents().forEach(parent -> model.requireUsable(child, parent)));
        return project;
    }

    private static CqlType parseType(String text) {
        return Cql.parseType(text, null);
    }

    /** The column itself, and each column of a descendant that refers to it. */
    private static List<ColumnOwner> holders(ApplicationModel model, String entity, Identifier column) {
        ColumnOwner own = new ColumnOwner(model.existing(entity), column);
        Stream<ColumnOwner> referring = model.entities().stream()
                .flatMap(other -> model.columnsOf(other).stream().map(name -> new ColumnOwner(other, name)))
                .filter(holder -> !holder.entity().name().equals(entity))
                .filter(holder -> ColumnOwner.chain(model, holder.entity(), holder.column())
                        .contains(own));
        return Stream.concat(Stream.of(own), referring).toList();
    }

    private static Project renameIn(Project project, Entity entity, UnaryOperator<Identifier> names) {
        if (entity.sample() != null) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The columns of " + entity.name() + " are named by its file.",
                    "Rename the column in a table instead.");
        }
        Entity renamed = entity.withIdentity(
                        entity.identity().stream().map(names).toList())
                .withTime(Optional.ofNullable(entity.time()).map(names).orElse(null))
                .withParents(entity.parents().stream()
                        .map(parent ->
                                parent.withAs(parent.as().stream().map(names).toList()))
                        .toList())
                .withAttributes(entity.attributes().stream()
                        .map(old -> old.withName(names.apply(old.name()))
                                .dependingOn(Optional.ofNullable(old.dependsOn())
                                        .map(names)
                                        .orElse(null)))
                        .toList());
        Project changed = project.withEntity(entity.name(), renamed);
        for (Table table : EntityTable.tablesOf(project, entity).toList()) {
            Feed feed = project.feed(table.id()).orElseThrow();
            for (Column column : table.columns()) {
                Origin origin = feed.origin(column.name());
                feed = feed.with(column.name(), origin.withSource(names.apply(origin.source())));
            }
            changed = changed.withFeed(table.id(), feed);
        }
        return changed;
    }

    private static void requireName(Identifier column) {
        if (column.text().isBlank()) {
            throw new Refusal(ErrorCode.INVALID_NAME, "An attribute needs a name.", "");
        }
    }

    private static void requireFree(ApplicationModel model, Entity entity, Identifier column) {
        requireName(column);
        if (model.columnsOf(entity).contains(column)) {
            throw new Refusal(
                    ErrorCode.DUPLICATE_NAME, entity.name() + " already has " + column + ".", "Choose another name.");
        }
    }
}
