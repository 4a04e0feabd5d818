package keywright.design.proposal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.ColumnTypes;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.naming.NameHints;
import keywright.language.naming.Nouns;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** An entity in the making, with the tables that were found to hold it; or one that exists, and is only referred to. */
final class EntityDraft {
    private final List<Identifier> identity;
    private final Optional<Identifier> keyspace;
    private final Map<Identifier, CqlType> columns = new LinkedHashMap<>();
    private final Map<TableId, Feed> feeds = new LinkedHashMap<>();
    private final List<TableReading> tables = new ArrayList<>();
    private final boolean settled;
    private final String noun;
    private Entity entity;

    private EntityDraft(Entity entity, Optional<Identifier> keyspace, boolean settled) {
        this.entity = entity;
        this.identity = entity.identity();
        this.keyspace = keyspace;
        this.settled = settled;
        noun = settled ? Nouns.singular(DraftTables.tableName(entity.name())) : entity.name();
    }

    /** @param name which may yet be taken by another */
    static EntityDraft proposed(String name, Identifier keyspace, List<Identifier> identity) {
        return new EntityDraft(
                Entity.named(name).withIdentity(identity).withProposed(true), Optional.of(keyspace), false);
    }

    /** @param held the tables that hold it */
    static EntityDraft settled(Entity entity, Project project, List<Table> held) {
        EntityDraft draft =
                new EntityDraft(entity, held.stream().map(Table::keyspace).findFirst(), true);
        for (Table table : held) {
            draft.learnColumns(table.columns(), project.feed(table.id()).orElseThrow());
        }
        ColumnTypes types = new ColumnTypes(project.model());
        project.model()
                .columnsOf(entity)
                .forEach(column -> draft.columns.computeIfAbsent(column, same -> types.of(entity, same)));
        return draft;
    }

    void hold(TableReading reading, Feed feed) {
        tables.add(reading);
        feeds.put(reading.table().id(), feed);
        learnColumns(reading.columns(), feed);
    }

    private void learnColumns(List<Column> held, Feed feed) {
        for (Column column : held) {
            if (feed.origin(column.name()) instanceof Origin.Copy copy) {
                columns.putIfAbsent(copy.source(), column.type());
            }
        }
    }

    void learnColumn(Identifier name, CqlType type) {
        columns.put(name, type);
    }

    /** It has no effect on an entity that exists already. */
    void change(UnaryOperator<Entity> change) {
        entity = settled ? entity : change.apply(entity);
    }

    Entity entity() {
        return entity;
    }

    String name() {
        return entity.name();
    }

    boolean isSettled() {
        return settled;
    }

    boolean isIn(Identifier home) {
        return keyspace.map(home::equals).orElse(true);
    }

    List<Identifier> identity() {
        return identity;
    }

    /** Its identity, if that is one column. */
    Optional<Identifier> id() {
        return identity.size() == 1 ? Optional.of(identity.get(0)) : Optional.empty();
    }

    Map<Identifier, CqlType> columns() {
        return Collections.unmodifiableMap(columns);
    }

    /** The tables that were found for it, and none that it had before. */
    List<TableReading> tables() {
        return Collections.unmodifiableList(tables);
    }

    /** The feed of one of its {@link #tables}. */
    Feed feed(TableReading reading) {
        return requireNonNull(feeds.get(reading.table().id())).withEntity(name());
    }

    /** Whether a column of any table holds its id: one of that type, which has the id's name or is named after it. */
    boolean isNamedBy(Identifier column, CqlType type, String subject) {
        return id().filter(id -> type.equals(columns.get(id))
                        || (type == NativeType.UUID && columns.get(id) == NativeType.TIMEUUID))
                .filter(id -> id.equals(column) || subject.replace("_", "").equals(noun().replace("_", "")))
                .filter(id -> {
                    NameHints own = NameHints.of(id);
                    String reference = NameHints.of(column).reference();
                    boolean alike = reference.isEmpty() || reference.equals(own.reference()) || type != NativeType.TEXT;
                    return (id.equals(column) && !own.subject().isEmpty())
                            || (alike && subject.replace("_", "").equals(noun().replace("_", "")));
                })
                .isPresent();
    }

    /** Its name as tables and columns would spell it. */
    String noun() {
        return noun;
    }
}
