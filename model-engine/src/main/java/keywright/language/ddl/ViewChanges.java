package keywright.language.ddl;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.TableProperties;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;

/** Carries out CREATE and ALTER MATERIALIZED VIEW. */
final class ViewChanges {
    private final NameResolver scope;
    private final Ids ids;

    ViewChanges(NameResolver scope, Ids ids) {
        this.scope = scope;
        this.ids = ids;
    }

    Schema create(SchemaChange.CreateView create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        SchemaChange.CreateView.Query query = create.query();
        Table base = base(query.base(), keyspace);
        if (find(scope, create.name()).isPresent()) {
            if (create.ifNotExists()) {
                return scope.schema();
            }
            throw NameRefusals.alreadyThere(
                    ErrorCode.ALREADY_EXISTS,
                    "a materialized view",
                    create.name(),
                    create.name().span());
        }
        if (keyspace.table(create.name().identifier()).isPresent()) {
            throw NameRefusals.alreadyThere(
                    ErrorCode.DUPLICATE_NAME,
                    "a table",
                    create.name(),
                    create.name().span());
        }
        List<View.Filter> filters =
                query.where().stream().map(relation -> filter(relation, base)).toList();
        Table view = new Table(
                        ids.nextTable(),
                        keyspace.name(),
                        create.name().identifier(),
                        selected(query, base),
                        PrimaryKey.NONE)
                .withOptions(WithClauses.ofNewTable(create.properties()));
        Table keyed = keyed(view, create, base)
                .withView(new View(base.id(), query.selectors().isEmpty(), filters));
        TableProblems.refuseAny(scope.schema(), keyed);
        return Refusal.at(create.name().span(), () -> TableEdits.add(scope.schema(), keyed));
    }

    Schema alter(SchemaChange.AlterView alter) {
        if (alter.ifExists() && find(scope, alter.name()).isEmpty()) {
            return scope.schema();
        }
        Table view = existing(scope, alter.name());
        Table altered = view.withOptions(WithClauses.altered(view.options(), alter.options()));
        if (altered.options().gcGraceSeconds() == 0) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    "A materialized view needs a gc_grace_seconds above 0, or updates to it could be lost.",
                    "");
        }
        TableProblems.refuseAny(scope.schema(), altered);
        return TableEdits.change(scope.schema(), view.id(), old -> altered);
    }

    static Optional<Table> find(NameResolver scope, QualifiedName name) {
        return scope.findTable(name).filter(Table::isView);
    }

    static Table existing(NameResolver scope, QualifiedName name) {
        return find(scope, name)
                .orElseThrow(() -> NameRefusals.notThere(
                        ErrorCode.UNKNOWN_TABLE,
                        "materialized view",
                        name.name(),
                        scope.keyspaceOf(name).tables().stream()
                                .filter(Table::isView)
                                .map(Table::name)
                                .toList()));
    }

    private Table base(QualifiedName name, Keyspace keyspace) {
        if (name.keyspace() != null && !name.keyspace().identifier().equals(keyspace.name())) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    name.span(),
                    "A materialized view must be in the keyspace of its base table.",
                    "");
        }
        Table base = new NameResolver(scope.schema(), keyspace.name()).table(name);
        if (base.isView()) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    name.span(),
                    "A materialized view cannot be the base of another.",
                    "Select from its base table.");
        }
        TableProblems.refuseAny(scope.schema(), base.withIndexes(List.of()));
        return base;
    }

    private static List<Column> selected(SchemaChange.CreateView.Query query, Table base) {
        Set<Column> columns = new HashSet<>();
        for (Select.Selector selector : query.selectors()) {
            if (!(selector.term() instanceof Term.ColumnValue value) || selector.alias() != null) {
                throw new Refusal(
                        ErrorCode.INVALID_VIEW,
                        selector.term().span(),
                        "A materialized view selects columns as they are, with no function or alias.",
                        "");
            }
            columns.add(NameResolver.column(base, new Name(value.column(), value.span())));
        }
        return base.columns().stream()
                .filter(column -> columns.isEmpty() || columns.contains(column))
                .toList();
    }

    /** Unless the view says otherwise, a clustering column keeps the direction that it has in the base. */
    private static Table keyed(Table view, SchemaChange.CreateView create, Table base) {
        List<TableProperties.Order> order = create.properties().clusteringOrder();
        if (!order.isEmpty() && order.size() != create.key().clustering().size()) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    order.get(0).column().span(),
                    "A materialized view's CLUSTERING ORDER BY must name all of its clustering columns.",
                    "");
        }
        return KeyClauses.keyed(
                view, create.key(), order, column -> base.key().descends(column) ? Direction.DESC : Direction.ASC);
    }

    private View.Filter filter(Relation relation, Table base) {
        if (relation instanceof Relation.NotNull notNull) {
            return View.Filter.notNull(
                    NameResolver.column(base, notNull.column()).id());
        }
        if (relation instanceof Relation.OnColumn single) {
            Column column = NameResolver.column(base, single.column());
            return new View.Filter(List.of(column.id()), false, test(single.operator(), single.value()));
        }
        if (relation instanceof Relation.OnTuple tuple) {
            List<ColumnId> columns = tuple.columns().stream()
                    .map(name -> NameResolver.column(base, name).id())
                    .toList();
            return new View.Filter(columns, true, test(tuple.operator(), tuple.value()));
        }
        throw new Refusal(
                ErrorCode.INVALID_VIEW,
                relation.span(),
                "A materialized view can restrict only whole columns, not a token, a map's entry or an index.",
                "");
    }

    private static String test(Operator operator, Term value) {
        return operator + " "
                + (operator == Operator.IN && value instanceof Term.ListLiteral list
                        ? TermCql.inParentheses(list.elements())
                        : TermCql.of(value));
    }
}
