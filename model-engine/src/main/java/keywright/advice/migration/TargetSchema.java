package keywright.advice.migration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import keywright.advice.migration.TableChange.Version;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;
import keywright.text.importer.ImportedSchema.RenamedColumn;

/**
 * The schema that a migration leads to. It is the new design, except that what has to stand beside its old self until
 * the cut-over has another name, such as {@code events_v2}, and that unfinished tables are left out.
 */
final class TargetSchema {
    private static final Pattern VERSIONED = Pattern.compile("(.*)_v(\\d{1,6})");

    private final Project before;
    private final Project after;
    private final Matching matching;
    private final List<RenamedColumn> renamedColumns;
    private final Schema start;
    private final Map<TableId, Table> predecessors;

    /** Old tables and views whose new design is unfinished. */
    private final Set<TableId> untouched = new HashSet<>();

    /** Old tables and columns that serve until their values have been copied. */
    private final Set<TableId> retiringTables = new HashSet<>();

    private final Set<ColumnId> retiringColumns = new HashSet<>();
    private final Map<TableId, String> purposes = new HashMap<>();
    private final List<MigrationStep> manualSteps = new ArrayList<>();
    private final List<String> renamings = new ArrayList<>();
    private final List<KeyChange> keyChanges = new ArrayList<>();
    private Schema schema;

    TargetSchema(DesignChange change) {
        before = change.before();
        after = change.after();
        matching = change.matching();
        renamedColumns = change.renamedColumns();
        start = finished(before.schema());
        schema = finished(after.schema());
        predecessors = matching.pair(baseTables(start), baseTables(after.schema()), Table::id, Table::qualifiedName);
        after.schema().tables().stream()
                .filter(table -> schema.table(table.id()).isEmpty())
                .forEach(this::leaveOut);
        start.keyspaces().forEach(this::nameTypes);
        baseTables(schema).forEach(this::planTable);
        schema.tables().forEach(this::nameTable);
        schema.tables().forEach(this::nameIndexes);
    }

    /** The old schema, without the tables that no cluster can have. */
    Schema start() {
        return start;
    }

    Schema schema() {
        return schema;
    }

    /** Whether an old table or view must be left as it is for now. */
    boolean spares(Table table, boolean hasCutOver) {
        TableId base = table.view() == null ? table.id() : table.view().base();
        return untouched.contains(table.id())
                || untouched.contains(base)
                || (!hasCutOver && retiringTables.contains(base));
    }

    /** Whether an old column must stay for now, although the target lacks it. */
    boolean spares(Column column, boolean hasCutOver) {
        return !hasCutOver && retiringColumns.contains(column.id());
    }

    /** For a table of the target that replaces an old one, which and why. */
    Optional<String> purpose(Table table) {
        return Optional.ofNullable(purposes.get(table.id()));
    }

    List<KeyChange> keyChanges() {
        return keyChanges;
    }

    /** What people have to do before the old tables and columns can go. */
    List<MigrationStep> manualSteps() {
        return manualSteps;
    }

    /** The step that brings the design in line with the names that the migration had to choose. */
    Optional<MigrationStep> renamings() {
        return renamings.isEmpty()
                ? Optional.empty()
                : Optional.of(MigrationStep.manual(
                        "The new names stay, since Cassandra cannot give the old ones back. Use them in the application"
                                + " and in the design: " + String.join(", ", renamings) + "."));
    }

    private static Schema finished(Schema design) {
        return new Schema(design.keyspaces().stream()
                .map(keyspace -> keyspace.withTables(keyspace.tables().stream()
                        .filter(table -> SchemaCql.obstacles(design, table).isEmpty())
                        .toList()))
                .toList());
    }

    private static List<Table> baseTables(Schema design) {
        return design.tables().stream().filter(table -> !table.isView()).toList();
    }

    private static Optional<Table> find(Schema design, Identifier keyspace, Identifier name) {
        return design.keyspace(keyspace).flatMap(found -> found.table(name));
    }

    private void leaveOut(Table draft) {
        Optional.ofNullable(predecessors.get(draft.id()))
                .or(() -> find(start, draft.keyspace(), draft.name()).filter(Table::isView))
                .ifPresent(old -> untouched.add(old.id()));
        boolean unchanged = find(before.schema(), draft.keyspace(), draft.name())
                .filter(old -> SchemaCql.of(before.schema(), old).equals(SchemaCql.of(after.schema(), draft)))
                .isPresent();
        if (!unchanged) {
            manualSteps.add(MigrationStep.manual(
                    "Finish the design of " + draft.qualifiedName() + ", which this migration leaves alone. "
                            + String.join(" ", SchemaCql.obstacles(after.schema(), draft))));
        }
    }

    /** Inner types come first, since a type that holds a renamed one cannot be altered either. */
    private void nameTypes(Keyspace old) {
        List<UserType> types = schema.keyspace(old.name()).map(Keyspace::types).orElse(List.of());
        for (UserType designed : SchemaCql.typesInOrder(types)) {
            keepFieldOrder(old, designed.name());
            Keyspace keyspace = KeyspaceEdits.existing(schema, old.name());
            List<UserType.Field> fields =
                    keyspace.type(designed.name()).orElseThrow().fields();
            Predicate<Identifier> blocked = name -> old.type(name)
                    .filter(was -> TypeEvolution.needsAnotherName(old, was, new UserType(name, fields, false)))
                    .isPresent();
            if (blocked.test(designed.name())) {
                Identifier name = standIn(
                        designed.name(),
                        blocked.or(other -> keyspace.type(other).isPresent()));
                schema = TypeEdits.replace(schema, old.name(), designed.name(), new UserType(name, fields, false));
                noteRenaming("the type", old.name(), designed.name(), name);
            }
        }
    }

    private void keepFieldOrder(Keyspace old, Identifier name) {
        UserType designed =
                KeyspaceEdits.existing(schema, old.name()).type(name).orElseThrow();
        old.type(name)
                .flatMap(was -> TypeEvolution.inStoredOrder(old, was, designed))
                .ifPresent(reordered -> schema = TypeEdits.replace(schema, old.name(), name, reordered));
    }

    private void planTable(Table table) {
        Table old = predecessors.get(table.id());
        if (old == null) {
            return;
        }
        TableChange change = tableChange(old, table, matching);
        List<String> obstacles = change.obstacles(schema.keyspaceOf(table));
        if (obstacles.isEmpty()) {
            change.renamed().stream()
                    .filter(column -> !table.key().contains(column.id()))
                    .forEach(column -> planRenamedColumn(change, column));
            return;
        }
        retiringTables.add(old.id());
        String why = String.join(" ", obstacles);
        if (find(start, table.keyspace(), table.name()).isPresent()) {
            rename(table);
            why +=
                    " Its name is for good, since Cassandra cannot rename a table: for another, rename it in the design first.";
        }
        purposes.put(
                table.id(), "It replaces " + old.qualifiedName() + ", which ALTER cannot change as needed. " + why);
        TableChange replacement = tableChange(old, TableEdits.existing(schema, table.id()), matching);
        KeyChange keyChange = KeyChange.of(replacement);
        keyChanges.add(keyChange);
        manualSteps.addAll(new CutOverSteps(replacement).ofTable(keyChange));
    }

    private void planRenamedColumn(TableChange change, Column column) {
        retiringColumns.add(change.source(column).orElseThrow().id());
        manualSteps.add(new CutOverSteps(change).ofColumn(column));
    }

    private TableChange tableChange(Table old, Table table, Matching columns) {
        return new TableChange(
                new Version(old, before.feed(old.id())),
                new Version(table, after.feed(table.id())),
                columns,
                renamedColumns);
    }

    private void nameTable(Table table) {
        if (find(start, table.keyspace(), table.name())
                .filter(this::outlastsCreation)
                .isPresent()) {
            rename(table);
        }
    }

    private boolean outlastsCreation(Table old) {
        return spares(old, false);
    }

    private void rename(Table table) {
        Identifier name = standIn(
                table.name(),
                candidate -> find(schema, table.keyspace(), candidate).isPresent()
                        || find(after.schema(), table.keyspace(), candidate).isPresent()
                        || find(start, table.keyspace(), candidate)
                                .filter(old -> !isEarlierRun(old, table))
                                .isPresent());
        schema = TableEdits.rename(schema, table.id(), name);
        noteRenaming(table.isView() ? "the view" : "the table", table.keyspace(), table.name(), name);
    }

    /** Whether an earlier run of this migration made the old table, as far as its shape tells. */
    private boolean isEarlierRun(Table old, Table table) {
        if (old.isView() || table.isView()) {
            return old.isView() && table.isView() && !outlastsCreation(old);
        }
        TableChange change = tableChange(old, table.withName(old.keyspace(), old.name()), Matching.NAME);
        return !predecessors.containsValue(old)
                && change.abandoned().isEmpty()
                && change.obstacles(schema.keyspaceOf(table)).isEmpty();
    }

    private void nameIndexes(Table table) {
        Predicate<Identifier> held = name -> start.keyspace(table.keyspace())
                .flatMap(old -> old.indexedTable(name))
                .filter(this::outlastsCreation)
                .isPresent();
        for (Index index : table.indexes()) {
            if (held.test(index.name())) {
                Keyspace keyspace = schema.keyspaceOf(table);
                Identifier name = standIn(
                        index.name(),
                        held.or(other -> keyspace.indexedTable(other).isPresent()));
                Index renamed = new Index(name, index.column(), index.part(), index.className(), index.options());
                schema = TableEdits.change(
                        schema,
                        table.id(),
                        old -> old.withIndexes(old.indexes().stream()
                                .map(one -> one.equals(index) ? renamed : one)
                                .toList()));
                noteRenaming("the index", table.keyspace(), index.name(), name);
            }
        }
    }

    private void noteRenaming(String kind, Identifier keyspace, Identifier designed, Identifier name) {
        renamings.add(kind + " " + keyspace + "." + designed + " is now " + name);
    }

    /** The first name that is not taken of {@code name_v2}, {@code name_v3} and so on. */
    private static Identifier standIn(Identifier name, Predicate<Identifier> taken) {
        Matcher versioned = VERSIONED.matcher(name.text());
        String stem = Names.shortened(versioned.matches() ? versioned.group(1) : name.text());
        int first = versioned.matches() ? Integer.parseInt(versioned.group(2)) + 1 : 2;
        return IntStream.iterate(first, version -> version + 1)
                .mapToObj(version -> new Identifier(stem + "_v" + version))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }
}
