package keywright.design.proposal;

import static java.util.stream.Collectors.toCollection;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.model.ColumnOwner;
import keywright.data.model.ColumnTypes;
import keywright.data.model.Entity;
import keywright.data.model.Parent;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.naming.Nouns;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TypeEdits;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * A table that an entity suggests, with all of its columns.
 *
 * @param partition empty for a draft
 */
public record EntityTable(String entity, String name, List<Identifier> partition, List<Identifier> clustering) {
    /** The table by its identity, and then one for each parent's children, less those that the project has. */
    public static List<EntityTable> missing(Project project, Entity entity) {
        Set<Set<Identifier>> taken = tablesOf(project, entity)
                .map(table -> held(project, table, table.partitionKey()).keySet())
                .collect(toCollection(HashSet::new));
        if (entity.identity().isEmpty()) {
            return List.of();
        }
        Stream<EntityTable> byParents = entity.parents().stream().map(parent -> byParent(project, entity, parent));
        return Stream.concat(Stream.of(byIdentity(project, entity)), byParents)
                .filter(table -> !table.partition.isEmpty() && taken.add(Set.copyOf(table.partition)))
                .toList();
    }

    /** A table without a key, which the user or a query gives it. */
    public static EntityTable draft(Entity entity) {
        return new EntityTable(entity.name(), pluralOf(entity), List.of(), List.of());
    }

    /** A parent within the identity makes the partition; without one, the identity's first column does. */
    private static EntityTable byIdentity(Project project, Entity entity) {
        List<Identifier> identity = entity.identity();
        return entity.parents().stream()
                .filter(parent -> {
                    List<Identifier> columns = columnsOf(project, parent);
                    return !columns.isEmpty() && columns.size() < identity.size() && identity.containsAll(columns);
                })
                .findFirst()
                .map(parent -> keyed(entity, nameBy(entity, parent), columnsOf(project, parent), identity))
                .orElseGet(() -> {
                    Identifier first = identity.stream()
                            .filter(column -> !column.equals(entity.time()))
                            .findFirst()
                            .orElse(identity.get(0));
                    return keyed(entity, pluralOf(entity), List.of(first), identity);
                });
    }

    private static EntityTable byParent(Project project, Entity entity, Parent parent) {
        List<Identifier> order = Stream.concat(Stream.ofNullable(entity.time()), entity.identity().stream())
                .toList();
        return keyed(entity, nameBy(entity, parent), columnsOf(project, parent), order);
    }

    private static EntityTable keyed(Entity entity, String name, List<Identifier> partition, List<Identifier> order) {
        return new EntityTable(
                entity.name(),
                name,
                partition,
                order.stream()
                        .filter(column -> !partition.contains(column))
                        .distinct()
                        .toList());
    }

    private static List<Identifier> columnsOf(Project project, Parent parent) {
        return parent.columns(project.model().existing(parent.entity()));
    }

    private static String pluralOf(Entity entity) {
        return Nouns.plural(DraftTables.tableName(entity.name()));
    }

    private static String nameBy(Entity entity, Parent parent) {
        return DraftTables.tableName(pluralOf(entity) + "_by_" + parent.role().replaceFirst("(?<=.)_id$", ""));
    }

    public EntityTable named(String newName) {
        return new EntityTable(entity, newName, partition, clustering);
    }

    /**
     * Adds it as the last table of a keyspace, with a number if its name is taken.
     *
     * @param sampled the columns of the entity's sample; none if it has no sample
     */
    public Edit addTo(Identifier keyspace, List<Records.Field> sampled) {
        return new Edit("Create " + name, (project, ids) -> {
            Entity held = project.model().existing(entity);
            Keyspace home = KeyspaceEdits.existing(project.schema(), keyspace);
            Schema schema = project.schema();
            List<Records.Field> fields = fields(project, held, sampled);
            for (Records.Field field : fields) {
                schema = TypeEdits.copyInto(schema, keyspace, field.type());
            }
            Identifier free = Names.free(name, taken -> home.table(taken).isPresent());
            Table table = DraftTables.table(keyspace, free, fields, ids);
            return project.withSchema(TableEdits.add(schema, ColumnEdits.rekey(table, key(table, held))))
                    .withFeed(table.id(), Feed.of(entity));
        });
    }

    private PrimaryKey key(Table table, Entity held) {
        Function<Identifier, ColumnId> id =
                column -> table.column(column).orElseThrow().id();
        return new PrimaryKey(
                partition.stream().map(id).toList(),
                clustering.stream()
                        .map(column -> new PrimaryKey.Clustering(
                                id.apply(column), column.equals(held.time()) ? Direction.DESC : Direction.ASC))
                        .toList());
    }

    /** Its key first. A column has the type that other tables give it, so that their values agree. */
    private List<Records.Field> fields(Project project, Entity held, List<Records.Field> sampled) {
        Map<Identifier, CqlType> known = typesInTables(project, held);
        sampled.forEach(field -> known.putIfAbsent(field.name(), field.type()));
        List<Identifier> key =
                Stream.concat(partition.stream(), clustering.stream()).toList();
        return Stream.of(key, project.model().columnsOf(held), known.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .map(column -> {
                    CqlType type = known.containsKey(column) ? known.get(column) : typeOf(project, held, column);
                    return new Records.Field(column, key.contains(column) ? type.freeze() : type);
                })
                .toList();
    }

    /** The type of an entity's column: as its tables or its parents' have it, or else as the model says. */
    public static CqlType typeOf(Project project, Entity entity, Identifier column) {
        return ColumnOwner.chain(project.model(), entity, column).stream()
                .map(owner -> typesInTables(project, owner.entity()).get(owner.column()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> new ColumnTypes(project.model()).of(entity, column));
    }

    /** The entity's columns that its tables copy, with their types there. */
    public static Map<Identifier, CqlType> typesInTables(Project project, Entity entity) {
        return typesIn(tablesOf(project, entity), project);
    }

    /** The same for some tables that hold one entity. */
    public static Map<Identifier, CqlType> typesIn(Stream<Table> tables, Project project) {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        tables.forEach(table -> held(project, table, table.columns()).forEach(types::putIfAbsent));
        types.replaceAll((column, type) -> type == NativeType.COUNTER ? NativeType.BIGINT : type);
        return types;
    }

    /** The entity's columns that these columns of a table copy, with their types there. */
    private static Map<Identifier, CqlType> held(Project project, Table table, List<Column> columns) {
        Feed feed = project.feed(table.id()).orElseThrow();
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        for (Column column : columns) {
            if (feed.origin(column.name()) instanceof Origin.Copy copy) {
                types.putIfAbsent(copy.source(), column.type());
            }
        }
        return types;
    }

    /** The tables and views that hold an entity. */
    public static Stream<Table> tablesOf(Project project, Entity entity) {
        return project.schema().tables().stream()
                .filter(table -> project.feed(table.id())
                        .filter(feed -> feed.entity().equals(entity.name()))
                        .isPresent());
    }
}
