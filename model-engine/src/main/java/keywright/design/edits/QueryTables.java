package keywright.design.edits;

import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.splice.Splices;

/** The tables that a saved query names. It is parsed once, and can be looked up in any schema. */
public final class QueryTables {
    private final SavedQuery query;
    private final List<TableReference> mentions;

    public QueryTables(SavedQuery query) {
        this.query = query;
        mentions = TableReference.in(query.cql());
    }

    /** Those that the schema has, each once. */
    public List<Table> in(Schema schema) {
        return mentions.stream()
                .flatMap(mention -> find(mention, schema).stream())
                .distinct()
                .toList();
    }

    /** How it writes, such as {@code INSERT} or {@code BATCH}; empty if it only reads. */
    public String writeVerb() {
        List<Statement> writes = mentions.stream()
                .map(TableReference::statement)
                .filter(statement -> !(statement instanceof Select))
                .toList();
        if (writes.size() != 1) {
            return writes.isEmpty() ? "" : "BATCH";
        }
        Statement write = writes.get(0);
        if (write instanceof Statement.Truncate) {
            return "TRUNCATE";
        }
        return write instanceof Modification.Delete
                ? "DELETE"
                : write instanceof Modification.Update ? "UPDATE" : "INSERT";
    }

    /** The query with the names that its tables and their parts have after a change; all else stays as it was typed. */
    SavedQuery following(Schema before, Schema after) {
        Splices splices = new Splices(query.cql());
        Identifier keyspace = query.keyspace();
        for (TableReference mention : mentions) {
            Table old = find(mention, before).orElse(null);
            Table now = old == null ? null : after.table(old.id()).orElse(null);
            if (old == null || now == null) {
                continue;
            }
            Name qualifier = mention.table().keyspace();
            if (qualifier != null) {
                splices.rename(qualifier, now.keyspace());
            } else if (!old.keyspace().equals(now.keyspace())) {
                keyspace = now.keyspace();
            }
            splices.rename(mention.table().name(), now.name());
            new Renamer(query.cql(), new NewNames(before, old, after, now), splices).statement(mention.statement());
        }
        return query.with(query.name(), splices.apply(), keyspace);
    }

    private Optional<Table> find(TableReference mention, Schema schema) {
        Name qualifier = mention.table().keyspace();
        return Optional.ofNullable(qualifier == null ? query.keyspace() : qualifier.identifier())
                .flatMap(schema::keyspace)
                .flatMap(keyspace -> keyspace.table(mention.table().identifier()));
    }
}
