package keywright.advice.migration;

import java.util.Optional;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.Trigger;
import keywright.language.types.Identifier;

/** The steps for one keyspace's tables, with their indexes and triggers. */
final class TableSteps {
    private final TargetSchema target;
    private final Keyspace wanted;
    private final MigrationBuilder builder;
    private final ColumnSteps columns;

    TableSteps(TargetSchema target, Keyspace wanted, MigrationBuilder builder) {
        this.target = target;
        this.wanted = wanted;
        this.builder = builder;
        columns = new ColumnSteps(target, builder);
    }

    void clear() {
        for (Table live : builder.keyspace(wanted.name()).tables()) {
            if (live.isView() || target.spares(live, builder.hasCutOver())) {
                continue;
            }
            Table table = baseTable(wanted, live.name()).orElse(null);
            if (table == null) {
                drop(live);
            } else {
                dropIndexes(live, table);
                dropTriggers(live, table);
                columns.clear(live, table);
            }
        }
    }

    void build() {
        for (Table table : wanted.tables()) {
            if (table.isView()) {
                continue;
            }
            if (live(table).isEmpty()) {
                create(table);
            }
            live(table).ifPresent(live -> {
                columns.build(live, table);
                OptionSteps.alter(live, table, builder);
                createIndexes(builder.current(live), table);
                createTriggers(live, table);
            });
        }
    }

    private void create(Table table) {
        Optional<String> purpose = target.purpose(table);
        String description = "Create the table " + table.qualifiedName() + "."
                + purpose.map(text -> " " + text).orElse("");
        builder.attempt(MigrationStep.statement(builder.stage(), description, SchemaCql.table(target.schema(), table))
                .withWayBack(purpose.isPresent() ? "Drop it again. Nothing uses it yet." : ""));
    }

    private void drop(Table live) {
        if (builder.stage() != Stage.SAFE) {
            String description = "Drop the table " + live.qualifiedName() + ", with all its rows.";
            boolean replaced = target.spares(live, false);
            builder.attempt(MigrationStep.statement(
                            builder.stage(), description, "DROP TABLE " + live.qualifiedName() + ";")
                    .destroying()
                    .withWayBack(replaced ? "None but a backup, so first run nodetool snapshot on every node." : ""));
        }
    }

    private Optional<Table> live(Table table) {
        return baseTable(builder.keyspace(wanted.name()), table.name());
    }

    private static Optional<Table> baseTable(Keyspace keyspace, Identifier name) {
        return keyspace.table(name).filter(table -> !table.isView());
    }

    /** An index that an export leaves as a comment may or may not be on the cluster, hence IF EXISTS. */
    private void dropIndexes(Table live, Table table) {
        for (Index index : live.indexes()) {
            if (!has(table, live, index) || ColumnSteps.isRenamedKey(live, index.column(), table)) {
                String name = live.keyspace() + "." + index.name();
                builder.attempt(
                        "Drop the index " + name + ". Queries that rely on it are refused from here on.",
                        "DROP INDEX " + (SchemaCql.obstacle(live, index).isPresent() ? "IF EXISTS " : "") + name + ";");
            }
        }
    }

    private void createIndexes(Table live, Table table) {
        for (Index index : table.indexes()) {
            if (!has(live, table, index)) {
                builder.attempt(
                        "Create the index " + table.keyspace() + "." + index.name()
                                + ". It serves queries once it is built.",
                        SchemaCql.index(table, index));
            }
        }
    }

    /** Whether a table has an index like the owner's. A storage-attached index's class has several spellings. */
    private static boolean has(Table table, Table owner, Index index) {
        return table.indexes().stream()
                .anyMatch(other -> other.name().equals(index.name())
                        && table.column(other.column())
                                .name()
                                .equals(owner.column(index.column()).name())
                        && other.part() == index.part()
                        && other.options().equals(index.options())
                        && other.kind() == index.kind()
                        && (other.kind() != Index.Kind.CUSTOM
                                || other.className().equals(index.className())));
    }

    /** A trigger whose class changes stays until a person can create its successor. */
    private void dropTriggers(Table live, Table table) {
        for (Trigger trigger : live.triggers()) {
            boolean replaced =
                    table.triggers().stream().anyMatch(other -> other.name().equals(trigger.name()));
            if (!table.triggers().contains(trigger) && (!replaced || builder.stage() == Stage.MANUAL)) {
                builder.attempt(
                        "Drop the trigger " + trigger.name() + " of " + live.qualifiedName() + ".",
                        "DROP TRIGGER IF EXISTS " + trigger.name() + " ON " + live.qualifiedName() + ";");
            }
        }
    }

    private void createTriggers(Table live, Table table) {
        for (Trigger trigger : table.triggers()) {
            if (builder.stage() == Stage.MANUAL && !live.triggers().contains(trigger)) {
                builder.attempt(
                        "Install " + trigger.className() + " on every server, and then create its trigger.",
                        SchemaCql.trigger(table, trigger));
            }
        }
    }
}
