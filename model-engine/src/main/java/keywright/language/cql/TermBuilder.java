package keywright.language.cql;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.AccessorContext;
import keywright.language.cql.grammar.CqlParser.AmountContext;
import keywright.language.cql.grammar.CqlParser.BracesPrimaryContext;
import keywright.language.cql.grammar.CqlParser.CallPrimaryContext;
import keywright.language.cql.grammar.CqlParser.CastPrimaryContext;
import keywright.language.cql.grammar.CqlParser.ColumnPrimaryContext;
import keywright.language.cql.grammar.CqlParser.ConstantPrimaryContext;
import keywright.language.cql.grammar.CqlParser.EntryContext;
import keywright.language.cql.grammar.CqlParser.HintPrimaryContext;
import keywright.language.cql.grammar.CqlParser.KeyDesignContext;
import keywright.language.cql.grammar.CqlParser.ListPrimaryContext;
import keywright.language.cql.grammar.CqlParser.MarkerContext;
import keywright.language.cql.grammar.CqlParser.MarkerPrimaryContext;
import keywright.language.cql.grammar.CqlParser.OperandContext;
import keywright.language.cql.grammar.CqlParser.PrimaryContext;
import keywright.language.cql.grammar.CqlParser.TermContext;
import keywright.language.cql.grammar.CqlParser.TermsContext;
import keywright.language.cql.grammar.CqlParser.TuplePrimaryContext;
import keywright.language.cql.tree.KeyDesign;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.Term.Arithmetic.Operation;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Direction;
import keywright.language.types.Identifier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the terms of one statement, and numbers its bind markers. Callers must take the terms in the order written. */
final class TermBuilder {
    private final List<Term.BindMarker> markers = new ArrayList<>();
    private boolean readsRow;
    private int depth;

    List<Term.BindMarker> markers() {
        return List.copyOf(markers);
    }

    /** A term outside a select list, where naming a column is an error. */
    Term value(TermContext context) {
        return value(context, 0, context.operators.size() + 1);
    }

    /** The term made of a range of the operands in an operator chain. Naming a column in it is an error. */
    Term value(TermContext context, int from, int to) {
        boolean outer = readsRow;
        readsRow = false;
        Term term = chain(context, from, to);
        readsRow = outer;
        return term;
    }

    List<Term> values(@Nullable TermsContext context) {
        return context == null ? List.of() : TerminalReader.each(context.term(), this::value);
    }

    Term selector(TermContext context) {
        readsRow = true;
        return term(context);
    }

    Term amount(AmountContext context) {
        return context.marker() != null ? marker(context.marker()) : TerminalReader.constant(context.start);
    }

    Term marker(MarkerContext context) {
        Identifier name = context.name() == null
                ? null
                : TerminalReader.name(context.name()).identifier();
        Term.BindMarker marker = new Term.BindMarker(markers.size(), name, TerminalReader.span(context));
        markers.add(marker);
        return marker;
    }

    KeyDesign keyDesign(KeyDesignContext context) {
        readsRow = true;
        return new KeyDesign(
                TerminalReader.each(context.partition, part -> keyPart(part, Direction.ASC)),
                TerminalReader.each(
                        context.keyPart(),
                        part -> keyPart(part.primary(), TerminalReader.direction(part.direction()))));
    }

    private KeyDesign.Part keyPart(PrimaryContext context, Direction direction) {
        Term term = primary(context);
        if (!(term instanceof Term.ColumnValue || term instanceof Term.Call)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    term.span(),
                    "A part of a key is a column, or a function of one such as day(at).",
                    "");
        }
        return new KeyDesign.Part(term, direction);
    }

    private Term term(TermContext context) {
        return chain(context, 0, context.operators.size() + 1);
    }

    private List<Term> terms(@Nullable TermsContext context) {
        return context == null ? List.of() : TerminalReader.each(context.term(), this::term);
    }

    /** Products bind before sums, and both from the left. */
    private Term chain(TermContext context, int from, int to) {
        descend(to - from - 1, context);
        Term sum = null;
        Operation pending = Operation.ADD;
        Term product = operand(operandAt(context, from));
        for (int i = from + 1; i < to; i++) {
            Operation operation = operation(context.operators.get(i - 1));
            Term next = operand(operandAt(context, i));
            if (operation == Operation.ADD || operation == Operation.SUBTRACT) {
                sum = combine(sum, pending, product);
                pending = operation;
                product = next;
            } else {
                product = combine(product, operation, next);
            }
        }
        depth -= to - from - 1;
        return combine(sum, pending, product);
    }

    static OperandContext operandAt(TermContext context, int index) {
        return (OperandContext) context.getChild(2 * index);
    }

    private static Term combine(@Nullable Term left, Operation operation, Term right) {
        return left == null
                ? right
                : new Term.Arithmetic(left, operation, right, left.span().through(right.span()));
    }

    private static Operation operation(Token token) {
        return switch (token.getType()) {
            case CqlParser.PLUS -> Operation.ADD;
            case CqlParser.MINUS -> Operation.SUBTRACT;
            case CqlParser.STAR -> Operation.MULTIPLY;
            case CqlParser.SLASH -> Operation.DIVIDE;
            default -> Operation.REMAINDER;
        };
    }

    private Term operand(OperandContext context) {
        int levels = context.getChildCount();
        descend(levels, context);
        Term term = context.start.getType() == CqlParser.MINUS
                ? negation(operand(context.operand()), context)
                : primary((PrimaryContext) context.getChild(0));
        if (levels > 1) {
            for (AccessorContext accessor : context.accessor()) {
                term = access(term, accessor);
            }
        }
        depth -= levels;
        return term;
    }

    private void descend(int levels, ParserRuleContext context) {
        depth += levels;
        if (depth > Cql.DEEPEST_NESTING) {
            throw SyntaxErrors.tooDeep(TerminalReader.span(context));
        }
    }

    private Term negation(Term operand, OperandContext context) {
        Span span = TerminalReader.span(context);
        if (!readsRow && operand instanceof Term.Negation) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR, span, "Outside SELECT, a value takes only one minus sign.", "Remove both.");
        }
        int first = context.operand().start.getType();
        return (first == CqlParser.NAN || first == CqlParser.INFINITY)
                ? negativeWord(context.stop, span)
                : new Term.Negation(operand, span);
    }

    /** The constants {@code -NaN} and {@code -Infinity}. */
    private static Term negativeWord(Token word, Span span) {
        return new Term.Constant(Term.Constant.Kind.FLOAT, word.getType() == CqlParser.NAN ? "NaN" : "-Infinity", span);
    }

    private Term access(Term owner, AccessorContext context) {
        Span span = owner.span().through(TerminalReader.span(context));
        if (!readsRow || owner instanceof Term.Constant) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    TerminalReader.span(context),
                    "A field or an element can be picked out only of what SELECT reads.",
                    "");
        }
        if (context.fieldName() != null) {
            return new Term.FieldOf(owner, TerminalReader.name(context.fieldName()), span);
        }
        if (context.key != null) {
            return new Term.ElementOf(owner, value(context.key), span);
        }
        Term from = context.from == null ? null : value(context.from);
        return new Term.SliceOf(owner, from, context.to == null ? null : value(context.to), span);
    }

    private Term primary(PrimaryContext context) {
        if (context instanceof ConstantPrimaryContext) {
            return TerminalReader.constant(context.start);
        }
        Span span = TerminalReader.span(context);
        if (context instanceof MarkerPrimaryContext marker) {
            return marker(marker.marker());
        }
        if (context instanceof ColumnPrimaryContext) {
            return column(context.start);
        }
        if (context instanceof ListPrimaryContext list) {
            return new Term.ListLiteral(terms(list.terms()), span);
        }
        if (context instanceof TuplePrimaryContext tuple) {
            return new Term.TupleLiteral(terms(tuple.terms()), span);
        }
        if (context instanceof BracesPrimaryContext braces) {
            return braces(braces.entry(), span);
        }
        if (context instanceof HintPrimaryContext hint) {
            return hint(hint);
        }
        if (context instanceof CastPrimaryContext cast) {
            return cast(cast);
        }
        return context instanceof CallPrimaryContext call ? call(call) : new Term.Null(span);
    }

    private Term column(Token token) {
        if (!readsRow) {
            throw SqlHabits.columnAsValue(token);
        }
        Name name = TerminalReader.name(token);
        return new Term.ColumnValue(name.identifier(), name.span());
    }

    private Term braces(List<EntryContext> entries, Span span) {
        if (entries.stream().allMatch(entry -> entry.value == null)) {
            return new Term.SetLiteral(TerminalReader.each(entries, entry -> term(entry.key)), span);
        }
        if (entries.stream().anyMatch(entry -> entry.value == null)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    span,
                    "Braces hold either a set's elements or pairs of key and value, not both.",
                    "");
        }
        if (entries.stream().allMatch(entry -> isBareName(entry.key))) {
            return new Term.UserTypeLiteral(
                    TerminalReader.each(
                            entries,
                            entry -> new Term.UserTypeLiteral.Field(TerminalReader.name(entry.key), term(entry.value))),
                    span);
        }
        return new Term.MapLiteral(
                TerminalReader.each(entries, entry -> new Term.MapLiteral.Entry(term(entry.key), term(entry.value))),
                span);
    }

    static boolean isBareName(ParserRuleContext context) {
        return context.start.getTokenIndex() == context.stop.getTokenIndex()
                && Keywords.isName(context.start.getType());
    }

    private Term hint(HintPrimaryContext context) {
        descend(1, context);
        Term operand = context.primary() != null
                ? primary(context.primary())
                : negativeWord(context.stop, TerminalReader.span(context.MINUS().getSymbol(), context.stop));
        Term hint = new Term.TypeHint(TypeBuilder.type(context.type()), operand, TerminalReader.span(context));
        depth--;
        return hint;
    }

    private Term cast(CastPrimaryContext context) {
        if (!(TypeBuilder.type(context.type()) instanceof TypeName.Native target)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    TerminalReader.span(context.type()),
                    "CAST converts only to a native type, such as text or double.",
                    "");
        }
        Term operand = term(context.term());
        if (!readsRow && (operand instanceof Term.Arithmetic || operand instanceof Term.Negation)) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    operand.span(),
                    "Outside SELECT, CAST takes no arithmetic as it stands.",
                    "Put it in parentheses.");
        }
        return new Term.Cast(operand, target, TerminalReader.span(context));
    }

    private Term call(CallPrimaryContext context) {
        Span span = TerminalReader.span(context);
        String word = context.functionName().keyspaceName() == null ? TerminalReader.capitals(context.start) : "";
        if (word.equals("CAST")) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR, span, "CAST takes a value and a type.", "Write CAST(value AS type).");
        }
        if (context.STAR() != null) {
            if (!readsRow || !word.equals("COUNT")) {
                throw new Refusal(
                        ErrorCode.SYNTAX_ERROR,
                        span,
                        "Only count, after SELECT, takes * as its argument.",
                        "Name a column.");
            }
            return new Term.CountRows(span);
        }
        List<Term> arguments = terms(context.terms());
        if (readsRow && word.equals("COUNT") && arguments.size() == 1 && arguments.get(0) instanceof Term.Constant) {
            return new Term.CountRows(span);
        }
        if (word.equals("WRITETIME") || word.equals("MAXWRITETIME") || word.equals("TTL")) {
            if (arguments.size() != 1 || !isCell(arguments.get(0))) {
                throw new Refusal(
                        ErrorCode.SYNTAX_ERROR, span, word + " takes one column, or a field or an element of one.", "");
            }
            return new Term.CellMetadata(Term.CellMetadata.Aspect.valueOf(word), arguments.get(0), span);
        }
        return new Term.Call(TerminalReader.functionName(context.functionName()), arguments, span);
    }

    private static boolean isCell(Term term) {
        return term instanceof Term.ColumnValue
                || (term instanceof Term.FieldOf field && isCell(field.owner()))
                || (term instanceof Term.ElementOf element && isCell(element.collection()))
                || (term instanceof Term.SliceOf slice && isCell(slice.collection()));
    }
}
