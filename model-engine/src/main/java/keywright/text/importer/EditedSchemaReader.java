package keywright.text.importer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Statement;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.schema.TypeEdits;
import keywright.language.schema.VendorOptions;
import keywright.language.schema.View;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/**
 * Reads a schema's own CQL back after the user has edited it, as strictly as Cassandra would. Tables and columns keep
 * their ids, and with them their places, data and queries.
 */
public final class EditedSchemaReader {
    private final Schema old;
    private final Schema read;
    /** For each table just read, the old one that it continues. */
    private final Map<TableId, Table> ancestors = new HashMap<>();

    private EditedSchemaReader(Schema old, Schema read) {
        this.old = old;
        this.read = read;
    }

    /**
     * The schema that the text defines, or a {@link Refusal} with the place of its first mistake. What {@link
     * SchemaCql} writes only as a comment, such as a draft, is carried over from the old schema.
     */
    public static Schema of(Schema old, String text, Ids ids) {
        return of(old, run(text, ids));
    }

    /** Gives the tables and columns of a newly read schema the ids of their counterparts in an old one. */
    public static Schema of(Schema old, Schema read) {
        return new EditedSchemaReader(old, read).merged();
    }

    private static Schema run(String text, Ids ids) {
        NameResolver scope = new NameResolver(Schema.EMPTY, null);
        for (ParsedStatement parsed : Cql.parse(text)) {
            if (parsed instanceof ParsedStatement.Malformed malformed) {
                throw new Refusal(malformed.diagnostic());
            }
            Statement statement = ((ParsedStatement.Valid) parsed).statement();
            if (statement instanceof Statement.Use use) {
                scope = new NameResolver(
                        scope.schema(), scope.keyspace(use.keyspace()).name());
            } else if (statement instanceof SchemaChange change) {
                scope = new NameResolver(Ddl.apply(change, scope, ids, 0).schema(), scope.current());
            } else {
                throw new Refusal(
                        ErrorCode.NOT_SUPPORTED,
                        statement.span(),
                        "Only CREATE, ALTER, DROP and USE belong in a schema.",
                        "Run this in the query editor.");
            }
        }
        return scope.schema();
    }

    private Schema merged() {
        List<Table> unmatched = new ArrayList<>(old.tables());
        match(unmatched, (before, now) -> before.qualifiedName().equals(now.qualifiedName()));
        match(unmatched, (before, now) -> before.name().equals(now.name()) && isExported(before));
        match(unmatched, (before, now) -> isExported(before) && sharesMostColumns(before, now));
        Schema schema = new Schema(read.keyspaces().stream()
                .map(keyspace -> withVendorOptions(keyspace)
                        .withTables(
                                keyspace.tables().stream().map(this::continued).toList()))
                .toList());
        unmatched.sort(Comparator.comparing(Table::isView));
        for (Table table : unmatched) {
            schema = isExported(table) ? schema : withUnfinished(schema, table);
        }
        return schema;
    }

    /** Pairs each table that is still new with the one old table that passes the test, if there is just one. */
    private void match(List<Table> unmatched, BiPredicate<Table, Table> same) {
        for (Table now : read.tables()) {
            if (!ancestors.containsKey(now.id())) {
                List<Table> candidates = unmatched.stream()
                        .filter(before -> before.isView() == now.isView() && same.test(before, now))
                        .toList();
                if (candidates.size() == 1) {
                    ancestors.put(now.id(), candidates.get(0));
                    unmatched.removeIf(
                            before -> before.id().equals(candidates.get(0).id()));
                }
            }
        }
    }

    private static boolean sharesMostColumns(Table before, Table now) {
        long shared = now.columns().stream()
                .filter(column -> before.column(column.name()).isPresent())
                .count();
        return 2 * shared > Math.max(before.columns().size(), now.columns().size());
    }

    private boolean isExported(Table table) {
        return SchemaCql.obstacles(old, table).isEmpty();
    }

    /** The text has another vendor's options only as comments. One that replaces an edited option goes. */
    private Keyspace withVendorOptions(Keyspace now) {
        return old.keyspaces().stream()
                .filter(before -> successor(before.name()).equals(Optional.of(now.name())))
                .findFirst()
                .filter(before -> now.vendorOptions().isEmpty())
                .map(before -> before.replication().equals(now.replication())
                        ? before
                        : before.withReplication(now.replication()))
                .map(before -> now.withVendorOptions(before.vendorOptions()))
                .orElse(now);
    }

    private static TableOptions withVendorOptions(TableOptions now, TableOptions before) {
        VendorOptions kept = before.vendorOptions();
        for (TableOption option : TableOption.values()) {
            if (!SchemaCql.option(now, option).equals(SchemaCql.option(before, option))) {
                kept = kept.without(option.toString());
            }
        }
        return now.withVendorOptions(kept.with(now.vendorOptions().values()));
    }

    private Table continued(Table table) {
        View view = table.view();
        Table owner = view == null ? table : TableEdits.existing(read, view.base());
        Map<ColumnId, ColumnId> columns = columnIds(owner);
        Table same = renumbered(table, column -> columns.getOrDefault(column, column));
        Table before = ancestors.get(table.id());
        if (before == null) {
            return same;
        }
        Stream<Index> commented = before.indexes().stream()
                .filter(index -> SchemaCql.obstacle(before, index).isPresent() && same.has(index.column()))
                .filter(index ->
                        read.keyspaceOf(table).indexedTable(index.name()).isEmpty());
        return same.withIndexes(
                        Stream.concat(same.indexes().stream(), commented).toList())
                .withTriggers(same.triggers().isEmpty() ? before.triggers() : same.triggers())
                .withDroppedColumns(before.droppedColumns())
                .withOptions(withVendorOptions(same.options(), before.options()));
    }

    /** The old id of each column that has its old name, or is the only new name and stands where the only lost one did. */
    private Map<ColumnId, ColumnId> columnIds(Table now) {
        Table before = ancestors.get(now.id());
        if (before == null) {
            return Map.of();
        }
        Map<ColumnId, ColumnId> ids = new HashMap<>();
        now.columns()
                .forEach(column -> before.column(column.name()).ifPresent(same -> ids.put(column.id(), same.id())));
        if (now.columns().size() == before.columns().size()
                && ids.size() == now.columns().size() - 1) {
            for (int i = 0; i < now.columns().size(); i++) {
                if (now.column(before.columns().get(i).name()).isEmpty()) {
                    ids.putIfAbsent(
                            now.columns().get(i).id(), before.columns().get(i).id());
                }
            }
        }
        return ids;
    }

    private Table renumbered(Table table, UnaryOperator<ColumnId> id) {
        List<Column> columns = table.columns().stream()
                .map(column -> new Column(
                        id.apply(column.id()), column.name(), column.type(), column.isStatic(), column.mask()))
                .toList();
        PrimaryKey key = new PrimaryKey(
                table.key().partition().stream().map(id).toList(),
                table.key().clustering().stream()
                        .map(part -> new PrimaryKey.Clustering(id.apply(part.column()), part.direction()))
                        .toList());
        List<Index> indexes = table.indexes().stream()
                .map(index -> new Index(
                        index.name(), id.apply(index.column()), index.part(), index.className(), index.options()))
                .toList();
        View view = table.view() == null ? null : renumbered(table.view(), id);
        return new Table(
                        tableId(table.id()),
                        table.keyspace(),
                        table.name(),
                        columns,
                        key,
                        table.options(),
                        table.attachments(),
                        view)
                .withIndexes(indexes);
    }

    private View renumbered(View view, UnaryOperator<ColumnId> id) {
        List<View.Filter> filters = view.filters().stream()
                .map(filter ->
                        new View.Filter(filter.columns().stream().map(id).toList(), filter.isTuple(), filter.test()))
                .toList();
        return new View(tableId(view.base()), view.allColumns(), filters);
    }

    private TableId tableId(TableId justRead) {
        Table before = ancestors.get(justRead);
        return before == null ? justRead : before.id();
    }

    /** Carries an unfinished table over, unless its keyspace or its base table is gone. */
    private Schema withUnfinished(Schema schema, Table table) {
        View view = table.view();
        Optional<Identifier> keyspace = view == null
                ? successor(table.keyspace())
                : schema.table(view.base()).map(Table::keyspace);
        if (keyspace.isEmpty()) {
            return schema;
        }
        Identifier name = keyspace.get();
        Schema next = TableEdits.add(schema, table.withName(name, table.name()));
        for (UserType type :
                SchemaCql.typesInOrder(KeyspaceEdits.existing(schema, name).types())) {
            next = TypeEdits.replace(next, name, type.name(), type);
        }
        for (Column column : TableEdits.existing(next, table.id()).columns()) {
            next = TypeEdits.copyInto(next, name, column.type());
        }
        return TableEdits.change(next, table.id(), UnaryOperator.identity());
    }

    /** The keyspace of this name, or else the only one that is new. */
    private Optional<Identifier> successor(Identifier keyspace) {
        List<Identifier> added = read.keyspaces().stream()
                .map(Keyspace::name)
                .filter(name -> old.keyspace(name).isEmpty())
                .toList();
        return read.keyspace(keyspace)
                .map(Keyspace::name)
                .or(() -> added.size() == 1 ? Optional.of(added.get(0)) : Optional.empty());
    }
}
