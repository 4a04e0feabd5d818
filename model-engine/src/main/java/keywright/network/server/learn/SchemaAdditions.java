package keywright.network.server.learn;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.cost.SavedQuery;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.text.importer.Importer;

/** Copies into a design the tables that only a server has. */
final class SchemaAdditions {
    private SchemaAdditions() {}

    /** The design with each table that the queries use and that it lacks, and with that table's keyspace and types. */
    static Schema of(Schema design, Schema served, List<SavedQuery> queries, Ids ids) {
        Planner planner = new Planner(served, null);
        Set<String> known = design.tables().stream().map(Table::qualifiedName).collect(toSet());
        List<Table> missing = queries.stream()
                .flatMap(query -> planner.planUnpaged(Cql.parseOne(query.cql()).statement()).tables().stream())
                .filter(table -> !known.contains(table.qualifiedName()))
                .distinct()
                .toList();
        Schema schema = design;
        for (Table table : missing) {
            Keyspace keyspace = served.keyspaceOf(table);
            List<String> ddl = new ArrayList<>(List.of(SchemaCql.keyspace(keyspace)));
            SchemaCql.typesInOrder(keyspace.types()).forEach(type -> ddl.add(SchemaCql.type(keyspace.name(), type)));
            Optional.ofNullable(table.view())
                    .flatMap(view -> served.table(view.base()))
                    .ifPresent(base -> ddl.add(SchemaCql.of(served, base)));
            ddl.add(SchemaCql.of(served, table));
            // The import passes over each statement that creates what the design has already.
            schema = Importer.ofText("server", String.join("\n", ddl), schema, ids)
                    .schema();
        }
        return schema;
    }
}
