package keywright.language.cql;

import java.util.List;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.CandidatesContext;
import keywright.language.cql.grammar.CqlParser.ColumnRelationContext;
import keywright.language.cql.grammar.CqlParser.ComparisonContext;
import keywright.language.cql.grammar.CqlParser.ConditionContext;
import keywright.language.cql.grammar.CqlParser.EntryRelationContext;
import keywright.language.cql.grammar.CqlParser.IndexRelationContext;
import keywright.language.cql.grammar.CqlParser.NestedRelationContext;
import keywright.language.cql.grammar.CqlParser.NotNullRelationContext;
import keywright.language.cql.grammar.CqlParser.PreconditionContext;
import keywright.language.cql.grammar.CqlParser.RelationContext;
import keywright.language.cql.grammar.CqlParser.RelationsContext;
import keywright.language.cql.grammar.CqlParser.TargetContext;
import keywright.language.cql.grammar.CqlParser.TestContext;
import keywright.language.cql.grammar.CqlParser.TokenRelationContext;
import keywright.language.cql.grammar.CqlParser.TupleRelationContext;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Precondition;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Target;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/** Builds WHERE and IF clauses. */
final class RelationBuilder {
    private final TermBuilder terms;

    RelationBuilder(TermBuilder terms) {
        this.terms = terms;
    }

    List<Relation> relations(@Nullable RelationsContext context) {
        return context == null ? List.of() : TerminalReader.each(context.relation(), this::relation);
    }

    @Nullable
    Precondition precondition(@Nullable PreconditionContext context) {
        if (context == null) {
            return null;
        }
        return context.ifExists() != null
                ? new Precondition.Exists(TerminalReader.span(context))
                : new Precondition.Holds(
                        TerminalReader.each(context.condition(), this::condition), TerminalReader.span(context));
    }

    Target target(TargetContext context) {
        Name column = TerminalReader.name(context.columnName());
        if (context.term() != null) {
            return new Target.Element(column, terms.value(context.term()));
        }
        return context.fieldName() == null
                ? new Target.Whole(column)
                : new Target.Field(column, TerminalReader.name(context.fieldName()));
    }

    private Precondition.Condition condition(ConditionContext context) {
        Target target = target(context.target());
        TestContext test = context.test();
        if (test.CONTAINS() != null && !(target instanceof Target.Whole)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    TerminalReader.span(test.start),
                    "CONTAINS tests a whole column, not a part of one.",
                    "");
        }
        return new Precondition.Condition(target, operator(test), operand(test), TerminalReader.span(context));
    }

    private Relation relation(RelationContext context) {
        Span span = TerminalReader.span(context);
        if (context instanceof ColumnRelationContext simple) {
            Name column = TerminalReader.name(simple.columnName());
            return simple.test() == null
                    ? new Relation.OnColumn(column, Operator.LIKE, terms.value(simple.term()), span)
                    : new Relation.OnColumn(column, operator(simple.test()), operand(simple.test()), span);
        }
        if (context instanceof NotNullRelationContext notNull) {
            return new Relation.NotNull(TerminalReader.name(notNull.columnName()), span);
        }
        if (context instanceof EntryRelationContext entry) {
            return new Relation.OnEntry(
                    TerminalReader.name(entry.columnName()),
                    terms.value(entry.key),
                    operator(entry.comparison()),
                    terms.value(entry.value),
                    span);
        }
        if (context instanceof TokenRelationContext token) {
            return new Relation.OnToken(
                    TerminalReader.names(token.columnList().columnName()),
                    operator(token.comparison()),
                    terms.value(token.term()),
                    span);
        }
        if (context instanceof TupleRelationContext tuple) {
            return onTuple(tuple);
        }
        if (context instanceof IndexRelationContext index) {
            return new Relation.IndexExpression(
                    TerminalReader.qualifiedName(index.indexName()), terms.value(index.term()), span);
        }
        return relation(((NestedRelationContext) context).relation());
    }

    private Relation onTuple(TupleRelationContext context) {
        boolean in = context.IN() != null;
        Term value = in ? candidates(context.candidates()) : terms.value(context.term());
        List<Term> tuples = in && value instanceof Term.ListLiteral list ? list.elements() : List.of(value);
        boolean wellFormed = tuples.stream().allMatch(Term.TupleLiteral.class::isInstance)
                || tuples.stream().allMatch(Term.BindMarker.class::isInstance);
        if (!wellFormed) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    value.span(),
                    "Columns in parentheses are compared with values in parentheses.",
                    in ? "Write (a, b) IN ((1, 2), (3, 4))." : "Write (a, b) > (1, 2).");
        }
        List<Name> columns = TerminalReader.names(context.columnList().columnName());
        return new Relation.OnTuple(
                columns, in ? Operator.IN : operator(context.comparison()), value, TerminalReader.span(context));
    }

    private Term operand(TestContext context) {
        return context.candidates() != null ? candidates(context.candidates()) : terms.value(context.term());
    }

    private Term candidates(CandidatesContext context) {
        return context.marker() != null
                ? terms.marker(context.marker())
                : new Term.ListLiteral(terms.values(context.terms()), TerminalReader.span(context));
    }

    private static Operator operator(TestContext context) {
        if (context.comparison() != null) {
            return operator(context.comparison());
        }
        if (context.IN() != null) {
            return Operator.IN;
        }
        return context.KEY() != null ? Operator.CONTAINS_KEY : Operator.CONTAINS;
    }

    private static Operator operator(ComparisonContext context) {
        return switch (context.start.getType()) {
            case CqlParser.EQ -> Operator.EQ;
            case CqlParser.NEQ -> Operator.NEQ;
            case CqlParser.LT -> Operator.LT;
            case CqlParser.LTE -> Operator.LTE;
            case CqlParser.GT -> Operator.GT;
            default -> Operator.GTE;
        };
    }
}
