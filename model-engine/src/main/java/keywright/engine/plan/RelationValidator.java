package keywright.engine.plan;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;

/** Checks each relation of a WHERE clause on its own: its columns, its operator and its values. */
record RelationValidator(Table table, TermCompiler terms) {

    Restriction restriction(Relation relation) {
        if (relation instanceof Relation.OnColumn onColumn) {
            return onColumn(onColumn);
        }
        if (relation instanceof Relation.OnEntry onEntry) {
            return onEntry(onEntry);
        }
        if (relation instanceof Relation.OnTuple onTuple) {
            return onTuple(onTuple);
        }
        if (relation instanceof Relation.NotNull notNull) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    notNull.span(),
                    "IS NOT NULL can stand only in the definition of a materialized view.",
                    "Read the rows, and skip those without " + notNull.column() + " in the application.");
        }
        throw new Refusal(
                ErrorCode.NOT_SUPPORTED,
                relation.span(),
                "expr() needs a custom index with a query language of its own, and Cassandra ships none.",
                "Restrict the indexed column itself.");
    }

    private Restriction onColumn(Relation.OnColumn relation) {
        Column column = column(relation.column());
        Operator operator = relation.operator();
        Span span = relation.span();
        checkOperator(column.name().toString(), operator, span);
        CqlType right = Comparisons.rightType(column, column.type(), operator, span);
        boolean inside = operator.looksInside();
        if (column.type().isMultiCell() && !inside) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    column.name() + " is not frozen, so it cannot be compared as a whole.",
                    (column.type().isCollection() ? "Test its elements with CONTAINS, or declare it " : "Declare it ")
                            + column.type().freeze() + ".");
        }
        if (inside && table.key().descends(column.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    "Cassandra cannot use " + operator + " on a descending clustering column.",
                    "Cluster by " + column.name() + " in ascending order.");
        }
        String name = column.name().text();
        String receiver = inside ? (operator == Operator.CONTAINS ? "value(" : "key(") + name + ")" : name;
        ComparedValues candidates = ComparedValues.of(terms, operator, relation.value(), receiver, right);
        return Restriction.on(table, column, simplest(operator, candidates), candidates, span);
    }

    private Restriction onEntry(Relation.OnEntry relation) {
        Column column = column(relation.column());
        Span span = relation.span();
        if (!(column.type() instanceof MapType map) || map.frozen()) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    "WHERE can pick an entry only from a map that is not frozen, and " + column.name() + " is "
                            + column.type() + ".",
                    column.type().isCollection() ? "Use CONTAINS." : "");
        }
        if (relation.operator() != Operator.EQ) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    "An entry of the map " + column.name() + " can be tested only with =.",
                    "Give that entry a column of its own.");
        }
        CompiledTerm key = terms.value(relation.key(), "key(" + column.name().text() + ")", map.key());
        CompiledTerm value =
                terms.value(relation.value(), "value(" + column.name().text() + ")", map.value());
        return new Restriction(List.of(column), false, false, key, Operator.EQ, ComparedValues.of(value), span);
    }

    private Restriction onTuple(Relation.OnTuple relation) {
        List<Column> columns = relation.columns().stream().map(this::column).toList();
        String name = "(" + ColumnPhrases.listed(columns) + ")";
        Operator operator = relation.operator();
        Span span = relation.span();
        checkOperator(name, operator, span);
        List<Column> clustering = table.clusteringColumns();
        if (Collections.indexOfSubList(clustering, columns) < 0) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    "A tuple in WHERE must list clustering columns that follow each other, and " + name + " does not.",
                    clustering.isEmpty()
                            ? table.name() + " has none: test each column on its own."
                            : "Those of " + table.name() + " are (" + ColumnPhrases.listed(clustering) + ").");
        }
        List<Term> tuples =
                relation.value() instanceof Term.ListLiteral list ? list.elements() : List.of(relation.value());
        for (Term term : tuples) {
            if (term instanceof Term.TupleLiteral tuple) {
                checkElements(columns, tuple);
            }
        }
        CqlType type = new TupleType(columns.stream().map(Column::type).toList());
        String receiver = name.replace(" ", "");
        Term value = operator == Operator.IN ? named(relation.value(), "in" + receiver) : relation.value();
        ComparedValues candidates =
                ComparedValues.of(terms, operator, withMarkersNamed(value, columns), receiver, type);
        boolean descends = table.key().descends(columns.get(0).id());
        return new Restriction(columns, true, descends, null, simplest(operator, candidates), candidates, span);
    }

    /** A {@code ?} that is an element of a tuple takes the name of its column. */
    private static Term withMarkersNamed(Term term, List<Column> columns) {
        if (term instanceof Term.ListLiteral list) {
            return new Term.ListLiteral(
                    list.elements().stream()
                            .map(tuple -> withMarkersNamed(tuple, columns))
                            .toList(),
                    list.span());
        }
        if (term instanceof Term.TupleLiteral tuple && tuple.elements().size() == columns.size()) {
            return new Term.TupleLiteral(
                    IntStream.range(0, columns.size())
                            .mapToObj(i -> named(
                                    tuple.elements().get(i),
                                    columns.get(i).name().text()))
                            .toList(),
                    tuple.span());
        }
        return term;
    }

    private static Term named(Term term, String name) {
        return term instanceof Term.BindMarker marker && marker.name() == null
                ? new Term.BindMarker(marker.index(), new Identifier(name), marker.span())
                : term;
    }

    /** Unlike a value of a tuple type, it cannot stop early, and each element is given to its own column. */
    private void checkElements(List<Column> columns, Term.TupleLiteral tuple) {
        if (tuple.elements().size() != columns.size()) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    tuple.span(),
                    "This tuple must have one value for each of " + ColumnPhrases.all(columns) + ".",
                    "");
        }
        for (int i = 0; i < columns.size(); i++) {
            terms.value(
                    tuple.elements().get(i),
                    columns.get(i).name().text(),
                    columns.get(i).type());
        }
    }

    PartitionKeyRestrictions.TokenBound tokenBound(Relation.OnToken relation) {
        checkOperator("a token", relation.operator(), relation.span());
        List<Column> key = table.partitionKey();
        if (!relation.columns().stream().map(this::column).toList().equals(key)) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    relation.span(),
                    "token() takes exactly the columns of the partition key, in their order.",
                    "Write token(" + ColumnPhrases.listed(key) + ").");
        }
        CompiledTerm value = terms.value(relation.value(), "partition key token", NativeType.BIGINT);
        boolean isOfKey = relation.value() instanceof Term.Call call
                && call.function().identifier().text().equals("token");
        return new PartitionKeyRestrictions.TokenBound(relation.operator(), value, isOfKey, relation.span());
    }

    private static void checkOperator(String subject, Operator operator, Span span) {
        if (operator == Operator.NEQ) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    span,
                    "WHERE cannot test " + subject + " with !=.",
                    "List the wanted values with IN, or run one query with < and one with >.");
        }
        if (operator == Operator.LIKE) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    span,
                    "LIKE needs a SASI index, which Cassandra 5.0 has turned off.",
                    "For a prefix, make " + subject
                            + " a clustering column and ask for a range, such as >= 'ab' and < 'ac'.");
        }
    }

    private static Operator simplest(Operator operator, ComparedValues candidates) {
        return operator == Operator.IN && candidates.count().equals(OptionalInt.of(1)) ? Operator.EQ : operator;
    }

    private Column column(Name name) {
        return NameResolver.column(table, name);
    }
}
