package keywright.advice.migration;

import keywright.language.schema.Keyspace;
import keywright.language.schema.SchemaCql;

/** One pass over every keyspace: it clears away what is unwanted, outermost first, and then builds, innermost first. */
final class KeyspaceSteps {
    private final TargetSchema target;
    private final MigrationBuilder builder;

    KeyspaceSteps(TargetSchema target, MigrationBuilder builder) {
        this.target = target;
        this.builder = builder;
    }

    void take() {
        for (Keyspace wanted : target.schema().keyspaces()) {
            if (builder.schema().keyspace(wanted.name()).isEmpty()) {
                builder.attempt("Create the keyspace " + wanted.name() + ".", SchemaCql.keyspace(wanted));
            }
            builder.schema().keyspace(wanted.name()).ifPresent(live -> alter(live, wanted));
        }
        for (Keyspace live : builder.schema().keyspaces()) {
            boolean spared = live.tables().stream().anyMatch(table -> target.spares(table, builder.hasCutOver()));
            if (!spared && target.schema().keyspace(live.name()).isEmpty()) {
                builder.destroy(
                        "Drop the keyspace " + live.name() + ", with all that it holds.",
                        "DROP KEYSPACE " + live.name() + ";");
            }
        }
    }

    private void alter(Keyspace live, Keyspace wanted) {
        if (live.durableWrites() != wanted.durableWrites()) {
            builder.attempt(
                    wanted.durableWrites()
                            ? "Send the writes of " + live.name() + " through the commit log."
                            : "Let the writes of " + live.name()
                                    + " bypass the commit log. A crash will lose the latest.",
                    "ALTER KEYSPACE " + live.name() + " WITH durable_writes = " + wanted.durableWrites() + ";");
        }
        TypeSteps types = new TypeSteps(wanted, builder);
        RoutineSteps routines = new RoutineSteps(wanted, builder);
        TableSteps tables = new TableSteps(target, wanted, builder);
        ViewSteps views = new ViewSteps(target, wanted, builder);
        views.clear();
        tables.clear();
        routines.clear();
        types.clear();
        types.build();
        routines.build();
        tables.build();
        views.build();
    }
}
