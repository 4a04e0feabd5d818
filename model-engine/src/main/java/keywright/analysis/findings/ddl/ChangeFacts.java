package keywright.analysis.findings.ddl;

import java.util.Optional;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/** A statement of DDL, with the schema before and after it. */
public record ChangeFacts(SchemaChange statement, NameResolver before, Schema after) {
    /** The table that it names, as it was. */
    public Optional<Table> table() {
        return statement instanceof SchemaChange.InKeyspace named ? before.findTable(named.name()) : Optional.empty();
    }

    Optional<Table> tableAfter() {
        return table().flatMap(old -> after.table(old.id()));
    }
}
