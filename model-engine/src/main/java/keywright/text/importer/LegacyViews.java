package keywright.text.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.SchemaChange.CreateView;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.TableProperties;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.types.Identifier;

/** Spells out what Cassandra 3 and ScyllaDB let a materialized view leave unsaid. */
final class LegacyViews {
    private final NameResolver scope;
    private final NoteCollector remarks;
    private final LegacyOptions legacyOptions;

    LegacyViews(NameResolver scope, NoteCollector remarks, LegacyOptions legacyOptions) {
        this.legacyOptions = legacyOptions;
        this.scope = scope;
        this.remarks = remarks;
    }

    /** Older dumps of ScyllaDB show these beside the index, with a column that the base table lacks. */
    static boolean liesUnderIndex(CreateView create) {
        return create.name().identifier().text().endsWith("_index")
                && create.key().clustering().stream()
                        .anyMatch(column -> column.identifier().text().equals("idx_token"));
    }

    CreateView modern(CreateView create) {
        CreateView.Query query = create.query();
        List<Name> key = Stream.concat(create.key().partition().stream(), create.key().clustering().stream())
                .toList();
        Table base = new NameResolver(scope.schema(), scope.keyspaceName(create.name())).table(query.base());
        return new CreateView(
                create.name(),
                create.ifNotExists(),
                new CreateView.Query(selectors(query.selectors(), key), query.base(), where(query.where(), base)),
                create.key(),
                new TableProperties(options(create.properties().options()), order(create, base), false),
                create.span());
    }

    private List<Select.Selector> selectors(List<Select.Selector> written, List<Name> key) {
        List<Select.Selector> selectors = new ArrayList<>(written);
        for (Name column : key) {
            boolean selected = written.stream()
                    .anyMatch(selector -> selector.term() instanceof Term.ColumnValue value
                            && value.column().equals(column.identifier()));
            if (!written.isEmpty() && !selected) {
                selectors.add(new Select.Selector(new Term.ColumnValue(column.identifier(), column.span()), null));
                remarks.notPortable(
                        "In Cassandra 5.0, a materialized view must select the columns of its key. They are added.");
            }
        }
        return selectors;
    }

    /** Cassandra 3 needed no IS NOT NULL for a base table's partition key of one column. */
    private List<Relation> where(List<Relation> written, Table base) {
        Identifier column =
                base.partitionKey().size() == 1 ? base.partitionKey().get(0).name() : null;
        if (column == null || written.stream().anyMatch(relation -> restricts(relation, column))) {
            return written;
        }
        remarks.notPortable("In Cassandra 5.0, a materialized view must say " + column + " IS NOT NULL. It is added.");
        return Stream.concat(written.stream(), Stream.of(new Relation.NotNull(new Name(column, Span.NONE), Span.NONE)))
                .toList();
    }

    private static boolean restricts(Relation relation, Identifier column) {
        return (relation instanceof Relation.NotNull notNull
                        && notNull.column().identifier().equals(column))
                || (relation instanceof Relation.OnColumn single
                        && single.column().identifier().equals(column));
    }

    private List<Property> options(List<Property> written) {
        List<Property> options = new ArrayList<>(legacyOptions.ofTable(written));
        if (options.removeIf(option -> option instanceof Property.Scalar scalar
                && scalar.name().identifier().text().equals(TableOption.DEFAULT_TIME_TO_LIVE.toString())
                && !scalar.value().equals("0"))) {
            remarks.leftOut("default_time_to_live for a materialized view");
        }
        return options;
    }

    private List<TableProperties.Order> order(CreateView create, Table base) {
        List<TableProperties.Order> written = create.properties().clusteringOrder();
        List<Identifier> clustering =
                create.key().clustering().stream().map(Name::identifier).toList();
        if (written.isEmpty()
                || written.stream()
                        .map(part -> part.column().identifier())
                        .toList()
                        .equals(clustering)) {
            return written;
        }
        remarks.notPortable(
                "In Cassandra 5.0, a materialized view's CLUSTERING ORDER BY names exactly its clustering columns. It is rewritten so.");
        Map<Identifier, Direction> directions = new HashMap<>();
        base.key()
                .clustering()
                .forEach(part -> directions.put(base.column(part.column()).name(), part.direction()));
        written.forEach(part -> directions.put(part.column().identifier(), part.direction()));
        return create.key().clustering().stream()
                .map(name -> new TableProperties.Order(name, directions.getOrDefault(name.identifier(), Direction.ASC)))
                .toList();
    }
}
