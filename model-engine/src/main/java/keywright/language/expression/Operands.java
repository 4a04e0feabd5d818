package keywright.language.expression;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;

/** Turns the terms of the tree into operands. */
final class Operands {
    private final CompilationContext context;
    private final TermPosition dialect;

    Operands(CompilationContext context, TermPosition dialect) {
        this.context = context;
        this.dialect = dialect;
    }

    Operand of(Term term) {
        if (term instanceof Term.Constant constant) {
            return new ConstantOperand(constant);
        }
        if (term instanceof Term.Null) {
            return new NullOperand(term.span());
        }
        if (term instanceof Term.BindMarker marker) {
            return new MarkerOperand(context, marker, dialect);
        }
        if (term instanceof Term.Composite composite) {
            return composite(composite);
        }
        if (term instanceof Term.Selection selection) {
            return selection(selection);
        }
        if (term instanceof Term.TypeHint hint) {
            return new HintOperand(context, hint, context.resolve(hint.type()), of(hint.operand()), dialect);
        }
        return call(term);
    }

    private List<Operand> of(List<Term> terms) {
        return terms.stream().map(this::of).toList();
    }

    private Operand call(Term term) {
        if (term instanceof Term.Arithmetic arithmetic) {
            return call(
                    Callee.builtin(arithmetic.operation().toString()),
                    List.of(arithmetic.left(), arithmetic.right()),
                    term);
        }
        if (term instanceof Term.Negation negation) {
            return call(Callee.builtin("-"), List.of(negation.operand()), term);
        }
        if (term instanceof Term.Cast cast) {
            return new CastOperand(context, cast, of(cast.operand()), dialect);
        }
        Term.Call call = (Term.Call) term;
        Callee callee = context.callee(call.function());
        boolean countsConstant = callee.isBuiltin("count")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Term.Constant;
        return countsConstant ? countRows(term) : call(callee, call.arguments(), term);
    }

    private Operand countRows(Term term) {
        return call(Callee.builtin("count_rows"), List.of(), term);
    }

    private Operand call(Callee callee, List<Term> arguments, Term term) {
        return new CallOperand(context, callee, of(arguments), dialect, term.span());
    }

    private Operand composite(Term.Composite term) {
        if (term instanceof Term.ListLiteral list) {
            return new CompositeOperand(LiteralKind.BRACKETS, of(list.elements()), dialect, term.span());
        }
        if (term instanceof Term.SetLiteral set) {
            return new CompositeOperand(LiteralKind.BRACES, of(set.elements()), dialect, term.span());
        }
        if (term instanceof Term.TupleLiteral tuple) {
            return new CompositeOperand(LiteralKind.PARENTHESES, of(tuple.elements()), dialect, term.span());
        }
        if (term instanceof Term.MapLiteral map) {
            List<Term> parts = map.entries().stream()
                    .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                    .toList();
            return new CompositeOperand(LiteralKind.ENTRIES, of(parts), dialect, term.span());
        }
        Term.UserTypeLiteral literal = (Term.UserTypeLiteral) term;
        Map<Identifier, Operand> fields = new LinkedHashMap<>();
        literal.fields().forEach(field -> fields.put(field.name().identifier(), of(field.value())));
        return new FieldsOperand(
                fields, dialect == TermPosition.SELECTOR ? () -> asMap(fields, term.span()) : null, term.span());
    }

    /** Reads the names in a selector's braces as columns. */
    private Operand asMap(Map<Identifier, Operand> fields, Span span) {
        List<Operand> parts = new ArrayList<>();
        fields.forEach((name, value) -> parts.addAll(List.of(column(name, span), value)));
        return new CompositeOperand(LiteralKind.ENTRIES, parts, dialect, span);
    }

    private Operand selection(Term.Selection term) {
        if (term instanceof Term.ColumnValue value) {
            return column(value.column(), term.span());
        }
        if (term instanceof Term.FieldOf field) {
            return new FieldOperand(of(field.owner()), field.field(), term.span());
        }
        if (term instanceof Term.ElementOf element) {
            Operand key = key(element.key());
            return new ElementsOperand(of(element.collection()), key, key, false, term.span());
        }
        if (term instanceof Term.SliceOf slice) {
            Operand from = slice.from() == null ? null : key(slice.from());
            Operand to = slice.to() == null ? null : key(slice.to());
            return new ElementsOperand(of(slice.collection()), from, to, true, term.span());
        }
        if (term instanceof Term.CellMetadata metadata) {
            requireCells(metadata, metadata.cell());
            return new MetadataOperand(metadata.aspect(), of(metadata.cell()), term.span());
        }
        return countRows(term);
    }

    private Operand key(Term term) {
        return new Operands(context, TermPosition.TERM).of(term);
    }

    private void requireCells(Term.CellMetadata metadata, Term part) {
        if (part instanceof Term.FieldOf field) {
            requireCells(metadata, field.owner());
        } else if (part instanceof Term.ElementOf element) {
            requireCells(metadata, element.collection());
        } else if (part instanceof Term.SliceOf slice) {
            requireCells(metadata, slice.collection());
        } else if (part instanceof Term.ColumnValue value
                && !context.table()
                        .valueColumns()
                        .contains(column(value.column(), part.span()).column())) {
            throw new Refusal(
                    ErrorCode.INVALID_SELECTION,
                    metadata.span(),
                    "%s cannot be asked of %s: a column of the primary key has no cell of its own."
                            .formatted(metadata.aspect(), value.column()),
                    "Ask it of a column outside the key.");
        }
    }

    private ColumnOperand column(Identifier name, Span span) {
        return new ColumnOperand(context, NameResolver.column(context.table(), new Name(name, span)), span);
    }
}
