package keywright.language.ddl;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.KeyDefinition;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.TableProperties;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;

/** Reads PRIMARY KEY and CLUSTERING ORDER BY. */
public final class KeyClauses {
    private KeyClauses() {}

    /**
     * The table with this key.
     *
     * @param usualDirection for a clustering column that the order does not name
     */
    public static Table keyed(
            Table table,
            KeyDefinition key,
            List<TableProperties.Order> order,
            Function<ColumnId, Direction> usualDirection) {
        List<ColumnId> partition =
                key.partition().stream().map(name -> keyColumn(table, name)).toList();
        List<PrimaryKey.Clustering> clustering = new ArrayList<>();
        for (Name name : key.clustering()) {
            ColumnId column = keyColumn(table, name);
            int position = clustering.size();
            clustering.add(new PrimaryKey.Clustering(
                    column, position < order.size() ? order.get(position).direction() : usualDirection.apply(column)));
        }
        Table keyed = Refusal.at(key.span(), () -> ColumnEdits.rekey(table, new PrimaryKey(partition, clustering)));
        checkOrder(key.clustering(), order);
        return keyed;
    }

    private static ColumnId keyColumn(Table table, Name name) {
        Column column = NameResolver.column(table, name);
        if (column.isStatic()) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    name.span(),
                    name + " is static, so it cannot be in the primary key.",
                    "Remove STATIC.");
        }
        return column.id();
    }

    private static void checkOrder(List<Name> clustering, List<TableProperties.Order> order) {
        for (int i = 0; i < order.size(); i++) {
            Name named = order.get(i).column();
            if (i >= clustering.size() || !clustering.get(i).identifier().equals(named.identifier())) {
                String advice = clustering.isEmpty()
                        ? "This key has none: put " + named + " after the partition key."
                        : clustering.stream().map(Name::toString).collect(joining(", ", "Here they are ", "."));
                throw new Refusal(
                        ErrorCode.INVALID_PRIMARY_KEY,
                        named.span(),
                        "CLUSTERING ORDER BY lists the clustering columns from the first, in the key's order.",
                        advice);
            }
        }
    }
}
