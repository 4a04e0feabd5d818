package keywright.network.server.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.View;
import keywright.language.types.UserType;

/** The schema that explains a set of queries, although tests drop their tables and keyspaces when they end. */
final class RecordedSchema {
    private RecordedSchema() {}

    /** The current schema, with each table that was used and then dropped put back as it was last used. */
    static Schema of(Schema current, List<QueryTally.LastRun> runs) {
        Schema schema = current;
        for (QueryTally.LastRun run : runs.stream()
                .sorted(Comparator.comparing(QueryTally.LastRun::at).reversed())
                .toList()) {
            for (Table table : run.tables()) {
                Optional<Keyspace> then = run.schema().keyspace(table.keyspace());
                if (then.isPresent()) {
                    schema = schema.with(
                            restored(schema.keyspace(table.keyspace()).orElse(then.get()), then.get(), table));
                }
            }
        }
        return schema;
    }

    private static Keyspace restored(Keyspace now, Keyspace then, Table table) {
        if (now.table(table.name()).isPresent()) {
            return now;
        }
        View view = table.view();
        Keyspace keyspace = view == null
                ? now
                : then.table(view.base()).map(base -> restored(now, then, base)).orElse(now);
        if (view != null && keyspace.table(view.base()).isEmpty()) {
            // Another table has taken the name of the view's base.
            return now;
        }
        List<UserType> types = new ArrayList<>(keyspace.types());
        then.types().stream()
                .filter(type -> keyspace.type(type.name()).isEmpty())
                .forEach(types::add);
        return keyspace.withTypes(types).withTable(table);
    }
}
