package keywright.analysis.findings.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** A change to a table that is in use erases its data, or rewrites all of it. That is usually meant, so each is a note. */
public final class TableMigration implements ChangeCheck {
    @Override
    public List<Verdict> judge(ChangeFacts facts) {
        Optional<Table> before = facts.table();
        SchemaChange statement = facts.statement();
        if (statement instanceof SchemaChange.DropKeyspace drop) {
            return facts.before().schema().keyspace(drop.name().identifier()).stream()
                    .filter(keyspace -> !keyspace.tables().isEmpty())
                    .map(keyspace -> erases("keyspace " + keyspace.name()))
                    .toList();
        }
        if (before.isEmpty() || before.get().isView()) {
            return List.of();
        }
        return facts.tableAfter()
                .map(after -> judge(before.get(), after))
                .orElse(List.of(erases("table " + before.get().name())));
    }

    private static List<Verdict> judge(Table before, Table after) {
        List<Verdict> verdicts = new ArrayList<>();
        List<Column> dropped = before.columns().stream()
                .filter(column -> !after.has(column.id()))
                .toList();
        if (!dropped.isEmpty()) {
            verdicts.add(erases(Column.names(dropped) + " of " + before.name()));
        }
        if (before.options().compaction().strategy()
                != after.options().compaction().strategy()) {
            verdicts.add(new Verdict(
                    Severity.INFO,
                    "Compacts " + before.name() + " anew",
                    "Under another compaction strategy, every node may rewrite all of " + before.name()
                            + " at the same time.",
                    "See that the nodes have disk and time to spare."));
        }
        return verdicts;
    }

    private static Verdict erases(String what) {
        return new Verdict(
                Severity.INFO,
                "Drops " + what,
                "The data in " + what + " is erased, and statements that still use it fail.",
                "First release an application that no longer uses it, and take a snapshot.");
    }
}
