package keywright.advice.migration;

import keywright.language.schema.Keyspace;
import keywright.language.schema.SchemaCql;

/** One pass over every keyspace: it clears away what is unwanted, outermost first, and then builds, innermost first. */
final class KeyspaceSteps {
    private final TargetSchema goal;
    private final MigrationBuilder rehearsal;

    KeyspaceSteps(TargetSchema goal, MigrationBuilder rehearsal) {
        this.goal = goal;
        this.rehearsal = rehearsal;
    }

    void take() {
        for (Keyspace wanted : goal.schema().keyspaces()) {
            if (rehearsal.schema().keyspace(wanted.name()).isEmpty()) {
                rehearsal.attempt("Create the keyspace " + wanted.name() + ".", SchemaCql.keyspace(wanted));
            }
            rehearsal.schema().keyspace(wanted.name()).ifPresent(live -> alter(live, wanted));
        }
        for (Keyspace live : rehearsal.schema().keyspaces()) {
            boolean spared = live.tables().stream().anyMatch(table -> goal.spares(table, rehearsal.hasCutOver()));
            if (!spared && goal.schema().keyspace(live.name()).isEmpty()) {
                rehearsal.destroy(
                        "Drop the keyspace " + live.name() + ", with all that it holds.",
                        "DROP KEYSPACE " + live.name() + ";");
            }
        }
    }

    private void alter(Keyspace live, Keyspace wanted) {
        if (live.durableWrites() != wanted.durableWrites()) {
            rehearsal.attempt(
                    wanted.durableWrites()
                            ? "Send the writes of " + live.name() + " through the commit log."
                            : "Let the writes of " + live.name()
                                    + " bypass the commit log. A crash will lose the latest.",
                    "ALTER KEYSPACE " + live.name() + " WITH durable_writes = " + wanted.durableWrites() + ";");
        }
        TypeSteps types = new TypeSteps(wanted, rehearsal);
        RoutineSteps routines = new RoutineSteps(wanted, rehearsal);
        TableSteps tables = new TableSteps(goal, wanted, rehearsal);
        ViewSteps views = new ViewSteps(goal, wanted, rehearsal);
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
