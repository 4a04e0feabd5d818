package keywright.text.importer;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.schema.View;
import keywright.language.types.UserType;

/**
 * Lays a schema that was read again over the one that is known. A table that was read takes the place of its namesake,
 * with the same ids. The other tables stay, since the user may have designed them, unless a script drops them.
 */
final class SchemaMerge {
    private final ImportedSchema read;
    private final Schema merged;

    private SchemaMerge(ImportedSchema read, Schema known) {
        this.read = read;
        Set<String> dropped = read.changes().stream()
                .filter(change -> change.statement() instanceof SchemaChange.Drop)
                .flatMap(change -> change.before().schema().tables().stream()
                        .filter(table -> change.after().table(table.id()).isEmpty()))
                .map(Table::qualifiedName)
                .collect(toSet());
        Schema namesakes = new Schema(known.keyspaces().stream()
                .map(keyspace -> keyspace.withTables(keyspace.tables().stream()
                        .filter(table -> namesake(table, read.schema()).isPresent())
                        .toList()))
                .toList());
        Schema schema = known;
        for (Keyspace keyspace : EditedSchemaReader.of(namesakes, read.schema()).keyspaces()) {
            schema = known.keyspace(keyspace.name()).isPresent()
                    ? schema.with(over(known.keyspace(keyspace.name()).get(), keyspace, dropped))
                    : new Schema(Stream.concat(schema.keyspaces().stream(), Stream.of(keyspace))
                            .toList());
        }
        merged = schema;
    }

    /** Whether the two have a table in common. */
    static boolean overlap(Schema read, Schema known) {
        return read.tables().stream().anyMatch(table -> namesake(table, known).isPresent());
    }

    static ImportedSchema of(ImportedSchema read, Schema known) {
        return new SchemaMerge(read, known).result();
    }

    private Keyspace over(Keyspace known, Keyspace now, Set<String> dropped) {
        List<Table> tables = Stream.concat(
                        now.tables().stream(),
                        known.tables().stream()
                                .filter(table ->
                                        now.table(table.name()).isEmpty() && !dropped.contains(table.qualifiedName())))
                .toList();
        List<Table> standing = tables.stream()
                .filter(table -> now.table(table.id()).isPresent() || standsOn(table, tables))
                .toList();
        List<UserType> types = Stream.concat(
                        now.types().stream(),
                        known.types().stream()
                                .filter(type -> now.type(type.name()).isEmpty()))
                .toList();
        Keyspace keyspace = (read.assumedKeyspaces().contains(now.name()) ? known : now)
                .withTables(standing)
                .withTypes(types)
                .withRoutines(Stream.concat(
                                now.routines().stream(),
                                known.routines().stream()
                                        .filter(routine ->
                                                now.routines(routine.name()).isEmpty()))
                        .toList());
        Schema schema = new Schema(List.of(keyspace));
        for (UserType type : SchemaCql.typesInOrder(now.types())) {
            schema = known.type(type.name()).filter(old -> !old.equals(type)).isPresent()
                    ? TypeEdits.replace(schema, now.name(), type.name(), type)
                    : schema;
        }
        return schema.keyspaces().get(0);
    }

    /** A view goes with its base table, or with any of its columns there. */
    private static boolean standsOn(Table table, List<Table> tables) {
        View view = table.view();
        return view == null
                || tables.stream()
                        .anyMatch(base -> base.id().equals(view.base())
                                && table.columns().stream().allMatch(column -> base.has(column.id())));
    }

    private static Optional<Table> namesake(Table table, Schema schema) {
        return schema.keyspace(table.keyspace()).flatMap(keyspace -> keyspace.table(table.name()));
    }

    private ImportedSchema result() {
        Map<Descriptions.Part, String> descriptions = new HashMap<>();
        for (Table table : read.schema().tables()) {
            Table now = namesake(table, merged).orElseThrow();
            Map<Descriptions.Part, String> texts = read.comments().ofSchema().texts();
            Optional.ofNullable(texts.get(Descriptions.Part.of(table.id())))
                    .ifPresent(text -> descriptions.put(Descriptions.Part.of(now.id()), text));
            table.columns()
                    .forEach(column -> Optional.ofNullable(texts.get(Descriptions.Part.of(table.id(), column.id())))
                            .ifPresent(text -> descriptions.put(
                                    Descriptions.Part.of(
                                            now.id(),
                                            now.column(column.name())
                                                    .orElseThrow()
                                                    .id()),
                                    text)));
        }
        return new ImportedSchema(
                merged,
                read.queries().stream()
                        .map(query -> query.scope().schema().equals(read.schema())
                                ? query.in(
                                        new NameResolver(merged, query.scope().current()))
                                : query)
                        .toList(),
                read.unread(),
                read.notes(),
                read.origins().entrySet().stream().collect(toMap(origin -> idOf(origin.getKey()), Map.Entry::getValue)),
                read.assumedKeyspaces(),
                read.changes(),
                read.waivers(),
                read.unknownTtls().stream().map(this::idOf).collect(toSet()),
                new ImportedComments(
                        new Descriptions(descriptions), read.comments().ofQueries()),
                read.renamedColumns());
    }

    private TableId idOf(TableId justRead) {
        return read.schema()
                .table(justRead)
                .flatMap(table -> namesake(table, merged))
                .map(Table::id)
                .orElse(justRead);
    }
}
