package keywright.advice.migration;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.View;

/** The steps for one keyspace's materialized views, of which ALTER changes only the options. */
final class ViewSteps {
    private final TargetSchema target;
    private final Keyspace wanted;
    private final MigrationBuilder builder;

    ViewSteps(TargetSchema target, Keyspace wanted, MigrationBuilder builder) {
        this.target = target;
        this.wanted = wanted;
        this.builder = builder;
    }

    void clear() {
        for (Table live : builder.keyspace(wanted.name()).tables()) {
            if (live.isView() && !target.spares(live, builder.hasCutOver())) {
                reasonToDrop(live)
                        .ifPresent(why -> builder.destroy(
                                "Drop the view " + live.qualifiedName() + why + ". Its base table keeps its rows.",
                                "DROP MATERIALIZED VIEW " + live.qualifiedName() + ";"));
            }
        }
    }

    private Optional<String> reasonToDrop(Table live) {
        Table view = wanted.table(live.name()).filter(Table::isView).orElse(null);
        if (view == null) {
            return Optional.of("");
        }
        if (!isSame(live, view)) {
            return Optional.of(", to create it anew as it is now defined");
        }
        boolean inTheWay = !new ColumnSteps(target, builder)
                .leaving(base(builder.schema(), live), base(target.schema(), view))
                .isEmpty();
        return inTheWay ? Optional.of(" for a while, since a table with views cannot lose a column") : Optional.empty();
    }

    void build() {
        for (Table view : wanted.tables()) {
            if (!view.isView()) {
                continue;
            }
            Optional<Table> live = builder.keyspace(wanted.name()).table(view.name());
            if (live.isPresent() && live.get().isView() && isSame(live.get(), view)) {
                OptionSteps.alter(live.get(), view, builder);
            } else {
                builder.attempt(
                        "Create the view " + view.qualifiedName() + ". Reads miss rows until Cassandra has built it.",
                        SchemaCql.table(target.schema(), view));
            }
        }
    }

    private boolean isSame(Table live, Table view) {
        return definition(builder.schema(), live).equals(definition(target.schema(), view));
    }

    /** Its CQL without options, and with its columns and restrictions in a fixed order. */
    private static String definition(Schema schema, Table table) {
        View view = requireNonNull(table.view());
        Table base = base(schema, table);
        Comparator<View.Filter> byText = Comparator.comparing(
                filter -> SchemaCql.whereClause(new View(view.base(), false, List.of(filter)), base));
        View sorted = new View(
                view.base(),
                view.allColumns(),
                view.filters().stream().sorted(byText).toList());
        return SchemaCql.table(
                schema, table.withView(sorted), table.inSelectOrder(), List.of(SchemaCql.clusteringOrder(table)));
    }

    private static Table base(Schema schema, Table view) {
        return TableEdits.existing(schema, requireNonNull(view.view()).base());
    }
}
