package keywright.engine.execute;

import java.util.Optional;
import keywright.engine.rows.RowSnapshot;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.IgnoredDefinition;
import keywright.language.schema.Schema;
import keywright.language.schema.TableEdits;
import keywright.language.schema.View;
import keywright.storage.store.PartitionSource;

/** Where a statement of DDL that Cassandra takes without a word does less than it seems to. */
final class SchemaChangeWarnings {
    private SchemaChangeWarnings() {}

    static Optional<String> of(SchemaChange change, NameResolver before, Schema after, RowSnapshot written) {
        if (after.equals(before.schema())) {
            return IgnoredDefinition.explain(change, before)
                    .map(explanation -> explanation + " " + IgnoredDefinition.ADVICE);
        }
        NameResolver now = new NameResolver(after, before.current());
        if (change instanceof SchemaChange.CreateView create) {
            return View.ignoredFilters(now.table(create.name()));
        }
        return change instanceof SchemaChange.AlterTable alter
                ? Optional.of(before.table(alter.name()))
                        .filter(table -> !written.of(table).equals(PartitionSource.EMPTY))
                        .flatMap(table -> TableEdits.rowsSparedByTtl(table, now.table(alter.name())))
                : Optional.empty();
    }
}
