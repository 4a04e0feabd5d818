package keywright.advice.query;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Project;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/** A saved SELECT, and the table that it names. That table need not serve it, and may be a draft. */
public record SavedRead(SavedQuery query, Select select, FedTable from) {
    /** Throws a {@link Refusal} if the query is no SELECT, or names a table or tests a column that is not there. */
    public static SavedRead of(Project project, SavedQuery query) {
        if (!(Cql.parseOne(query.cql()).statement() instanceof Select select)) {
            throw new Refusal(
                    ErrorCode.NO_SERVING_KEY, "A key is derived from what is read, and this is no SELECT.", "");
        }
        Table table = new NameResolver(project.schema(), query.keyspace()).table(select.table());
        select.where().forEach(relation -> tested(relation).forEach(name -> NameResolver.column(table, name)));
        select.orderBy().forEach(ordering -> NameResolver.column(table, ordering.column()));
        return new SavedRead(query, select, FedTable.of(project, table));
    }

    /** The query as a read, unless {@link #of} would refuse it. */
    public static Optional<SavedRead> find(Project project, SavedQuery query) {
        try {
            return Optional.of(of(project, query));
        } catch (Refusal noRead) {
            return Optional.empty();
        }
    }

    /** The project's reads of one table. */
    public static List<SavedRead> allOf(Project project, TableId table) {
        return project.queries().stream()
                .flatMap(query -> find(project, query).stream())
                .filter(read -> read.from().table().id().equals(table))
                .toList();
    }

    /** The columns that a relation compares with a value. */
    static List<Name> tested(Relation relation) {
        if (relation instanceof Relation.OnColumn single) {
            return List.of(single.column());
        }
        return relation instanceof Relation.OnTuple tuple ? tuple.columns() : List.of();
    }

    public Plan plan(Schema schema) {
        return new Planner(schema, query.keyspace()).plan(select);
    }

    /** Whether the table's key alone finds its rows: no scan, no filter and no index. */
    public boolean isServed(Schema schema) {
        return plan(schema) instanceof ReadPlan read
                && read.partitions().isNamed()
                && !read.filtering().isRequired()
                && !read.filtering().usesIndex();
    }

    /** Whether it may select, test or sort by a column. */
    public boolean needs(Identifier column) {
        Stream<Name> named = Stream.concat(
                select.where().stream().flatMap(relation -> tested(relation).stream()),
                select.orderBy().stream().map(Select.Ordering::column));
        return selects(column) || named.anyMatch(name -> name.identifier().equals(column));
    }

    /** Whether its result may need a column: it selects all, or a word of its select list is that column's name. */
    private boolean selects(Identifier column) {
        String list = select.projection().span().textIn(query.cql());
        return select.projection().selectors().isEmpty()
                || Cql.lexemes(list).stream()
                        .map(lexeme -> lexeme.span().textIn(list))
                        .anyMatch(word ->
                                word.equalsIgnoreCase(column.toString()) || word.equals('"' + column.text() + '"'));
    }
}
