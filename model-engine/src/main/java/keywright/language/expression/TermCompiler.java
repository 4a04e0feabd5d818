package keywright.language.expression;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** Checks the terms and selectors of one statement against its table. A mistake is thrown as a {@link Refusal}. */
public final class TermCompiler {
    private final CompilationContext context;

    public TermCompiler(Schema schema, Table table) {
        context = new CompilationContext(schema, table);
    }

    /**
     * A term that must give a value of a type.
     *
     * @param receiver what takes the value, such as a column or {@code [limit]}; it also names a {@code ?}
     */
    public CompiledTerm value(Term term, String receiver, CqlType type) {
        Operand operand = new Operands(context, TermPosition.TERM).of(term);
        return new CompiledTerm(operand.assignTo(new Receiver(receiver, type)).evaluator());
    }

    /** The string or marker of an INSERT JSON. */
    public JsonRow document(Term json, boolean defaultUnset) {
        return new JsonRow(context.table(), value(json, "[json]", NativeType.TEXT), defaultUnset, json.span());
    }

    /** What a SELECT returns. Call this at most once. */
    public Selection select(Select.Projection projection) {
        Operands operands = new Operands(context, TermPosition.SELECTOR);
        List<Expression> expressions = new ArrayList<>();
        for (Select.Selector selector : projection.selectors()) {
            Expression expression = operands.of(selector.term()).compile(null);
            Name alias = selector.alias();
            expressions.add(
                    alias == null
                            ? expression
                            : expression.named(alias.identifier().text()));
        }
        if (projection.selectors().isEmpty()) {
            for (Column column : context.table().inSelectOrder()) {
                expressions.add(new ColumnOperand(context, column, projection.span()).compile(null));
            }
        }
        return new Selection(expressions, context.columns(), context.aggregations(), projection);
    }

    /** One item of GROUP BY: a column, or a function that keeps the order of one, such as {@code floor(at, 1h)}. */
    public GroupKey groupKey(Term term) {
        CompilationContext own = context.sharingMarkers();
        Expression key = new Operands(own, TermPosition.SELECTOR).of(term).compile(null);
        if (own.columns().size() != 1 || !key.evaluator().isMonotonic()) {
            throw new Refusal(
                    ErrorCode.INVALID_GROUPING,
                    term.span(),
                    "GROUP BY cannot use " + key.name() + ": a function there must keep the order of one column.",
                    "Use floor, to_date, to_timestamp or to_unix_timestamp on a clustering column.");
        }
        return new GroupKey(own.columns().keySet().iterator().next(), key.evaluator());
    }

    /** The markers met so far, in the order of the statement. */
    public List<Marker> markers() {
        return context.markers();
    }

    /** Notes that Cassandra will not do what the statement seems to say. */
    public void warn(String warning) {
        context.warn(warning);
    }

    /** The warnings so far, each once. */
    public List<String> warnings() {
        return context.warnings();
    }
}
