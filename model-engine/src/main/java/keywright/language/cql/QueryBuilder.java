package keywright.language.cql;

import java.util.List;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.AmountContext;
import keywright.language.cql.grammar.CqlParser.AssignmentContext;
import keywright.language.cql.grammar.CqlParser.BatchContext;
import keywright.language.cql.grammar.CqlParser.DeleteContext;
import keywright.language.cql.grammar.CqlParser.IfNotExistsContext;
import keywright.language.cql.grammar.CqlParser.InsertContext;
import keywright.language.cql.grammar.CqlParser.ModificationContext;
import keywright.language.cql.grammar.CqlParser.OperandContext;
import keywright.language.cql.grammar.CqlParser.OrderingContext;
import keywright.language.cql.grammar.CqlParser.ProjectionContext;
import keywright.language.cql.grammar.CqlParser.SelectContext;
import keywright.language.cql.grammar.CqlParser.SelectorsContext;
import keywright.language.cql.grammar.CqlParser.TermContext;
import keywright.language.cql.grammar.CqlParser.UpdateContext;
import keywright.language.cql.grammar.CqlParser.UsingContext;
import keywright.language.cql.grammar.CqlParser.UsingItemContext;
import keywright.language.cql.tree.Assignment;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Precondition;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Target;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Using;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds reads, writes and batches. */
final class QueryBuilder {
    private final TermBuilder terms;
    private final RelationBuilder relations;

    QueryBuilder(TermBuilder terms) {
        this.terms = terms;
        relations = new RelationBuilder(terms);
    }

    Select select(SelectContext context) {
        ProjectionContext projection = context.projection();
        return new Select(
                new Select.Projection(
                        projection.JSON() != null,
                        projection.DISTINCT() != null,
                        selectors(projection.selectors()),
                        TerminalReader.span(projection)),
                TerminalReader.qualifiedName(context.tableName()),
                relations.relations(context.relations()),
                context.groupBy() == null
                        ? List.of()
                        : TerminalReader.each(context.groupBy().term(), terms::selector),
                context.orderBy() == null
                        ? List.of()
                        : TerminalReader.each(context.orderBy().ordering(), this::ordering),
                new Select.Limits(amount(context.perPartition), amount(context.total)),
                context.ALLOW() == null
                        ? null
                        : TerminalReader.span(context.ALLOW().getSymbol(), context.stop),
                TerminalReader.span(context));
    }

    List<Select.Selector> selectors(SelectorsContext context) {
        return TerminalReader.each(
                context.selector(),
                selector -> new Select.Selector(
                        terms.selector(selector.term()),
                        selector.name() == null ? null : TerminalReader.name(selector.name())));
    }

    Batch batch(BatchContext context) {
        Batch.Kind kind = Batch.Kind.LOGGED;
        if (context.UNLOGGED() != null) {
            kind = Batch.Kind.UNLOGGED;
        } else if (context.COUNTER() != null) {
            kind = Batch.Kind.COUNTER;
        }
        return new Batch(
                kind,
                using(context.using()),
                TerminalReader.each(context.modification(), this::modification),
                TerminalReader.span(context));
    }

    Modification modification(ModificationContext context) {
        return switch (context.start.getType()) {
            case CqlParser.INSERT -> insert(context.insert());
            case CqlParser.UPDATE -> update(context.update());
            default -> delete(context.delete());
        };
    }

    private Select.Ordering ordering(OrderingContext context) {
        return new Select.Ordering(
                TerminalReader.name(context.columnName()),
                TerminalReader.direction(context.direction()),
                context.term() == null ? null : terms.value(context.term()),
                TerminalReader.span(context));
    }

    private Modification insert(InsertContext context) {
        QualifiedName table = TerminalReader.qualifiedName(context.tableName());
        Span span = TerminalReader.span(context);
        IfNotExistsContext ifNotExists = context.ifNotExists();
        Precondition precondition =
                ifNotExists == null ? null : new Precondition.NotExists(TerminalReader.span(ifNotExists));
        if (context.columnList() != null) {
            List<Name> columns = TerminalReader.names(context.columnList().columnName());
            return new Modification.Insert(
                    table, columns, terms.values(context.terms()), using(context.using()), precondition, span);
        }
        Term json = context.marker() != null
                ? terms.marker(context.marker())
                : TerminalReader.constant(context.STRING().getSymbol());
        return new Modification.InsertJson(
                table, json, context.UNSET() != null, using(context.using()), precondition, span);
    }

    private Modification update(UpdateContext context) {
        Using using = using(context.using());
        return new Modification.Update(
                TerminalReader.qualifiedName(context.tableName()),
                TerminalReader.each(context.assignment(), this::assignment),
                relations.relations(context.relations()),
                using,
                relations.precondition(context.precondition()),
                TerminalReader.span(context));
    }

    private Modification delete(DeleteContext context) {
        List<Target> targets = TerminalReader.each(context.target(), relations::target);
        Using using = new Using(amount(context.amount()), null);
        return new Modification.Delete(
                TerminalReader.qualifiedName(context.tableName()),
                targets,
                relations.relations(context.relations()),
                using,
                relations.precondition(context.precondition()),
                TerminalReader.span(context));
    }

    private Assignment assignment(AssignmentContext context) {
        Target target = relations.target(context.target());
        TermContext term = context.term();
        Span span = TerminalReader.span(context);
        if (context.EQ() == null) {
            requireWhole(target, span);
            Assignment.Kind kind = context.PLUS_EQ() != null ? Assignment.Kind.ADD : Assignment.Kind.SUBTRACT;
            return new Assignment(target, kind, terms.value(term), span);
        }
        if (context.INTEGER() != null) {
            requireSameColumn(target, term, span);
            return new Assignment(target, Assignment.Kind.ADD, TerminalReader.constant(context.stop), span);
        }
        int operators = term.operators.size();
        if (operators > 0 && TermBuilder.isBareName(TermBuilder.operandAt(term, 0))) {
            int first = term.operators.get(0).getType();
            if (first == CqlParser.PLUS || first == CqlParser.MINUS) {
                requireSameColumn(target, TermBuilder.operandAt(term, 0), span);
                Assignment.Kind kind = first == CqlParser.PLUS ? Assignment.Kind.ADD : Assignment.Kind.SUBTRACT;
                return new Assignment(target, kind, terms.value(term, 1, operators + 1), span);
            }
        }
        OperandContext last = TermBuilder.operandAt(term, operators);
        if (operators > 0
                && TermBuilder.isBareName(last)
                && term.operators.get(operators - 1).getType() == CqlParser.PLUS) {
            requireSameColumn(target, last, span);
            return new Assignment(target, Assignment.Kind.PREPEND, terms.value(term, 0, operators), span);
        }
        return new Assignment(target, Assignment.Kind.SET, terms.value(term), span);
    }

    private static void requireWhole(Target target, Span span) {
        if (!(target instanceof Target.Whole)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    span,
                    "An element or a field can only be set to a value, not added to.",
                    "");
        }
    }

    private static void requireSameColumn(Target target, ParserRuleContext source, Span span) {
        requireWhole(target, span);
        if (!TermBuilder.isBareName(source)
                || !TerminalReader.name(source)
                        .identifier()
                        .equals(target.column().identifier())) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    span,
                    "A write does not read the row, so " + target.column() + " can be combined only with itself.",
                    "Write " + target.column() + " = " + target.column()
                            + " + value, or read first and write the result.");
        }
    }

    /** As in Cassandra, the later of two TTLs or timestamps wins. */
    private Using using(@Nullable UsingContext context) {
        Using using = Using.NOTHING;
        for (UsingItemContext item : context == null ? List.<UsingItemContext>of() : context.usingItem()) {
            Term amount = terms.amount(item.amount());
            using = item.TTL() != null ? new Using(using.timestamp(), amount) : new Using(amount, using.ttl());
        }
        return using;
    }

    private @Nullable Term amount(@Nullable AmountContext context) {
        return context == null ? null : terms.amount(context);
    }
}
