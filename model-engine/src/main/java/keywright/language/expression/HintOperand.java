package keywright.language.expression;

import static java.util.stream.Collectors.joining;

import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * {@code (type) operand}. It narrows the choice of overloads and converts nothing.
 *
 * @param declared the type as it was written
 */
record HintOperand(
        CompilationContext context, Term.TypeHint term, CqlType declared, Operand operand, TermPosition dialect)
        implements Operand {
    @Override
    public Span span() {
        return term.span();
    }

    @Override
    public CqlType exactType() {
        return dialect == TermPosition.SELECTOR ? declared.freeze() : declared;
    }

    @Override
    public Assignability fit(CqlType receiver) {
        return Assignability.asDeclared(exactType(), receiver);
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        Receiver hinted = new Receiver("", exactType());
        Expression expression;
        if (dialect == TermPosition.SELECTOR
                || receiver == null
                || !operand.fit(declared).suits()) {
            expression = operand.assignTo(hinted);
        } else if (fit(receiver.type()).suits()) {
            // In a term the hint is only checked: the operand is read as the type that receives it.
            expression = operand.assignTo(receiver);
        } else {
            throw receiver.mismatch(span(), "A value of type " + declared, "");
        }
        String hint = term.type() instanceof TypeName.Native scalar ? scalar.spelling() : spell(declared);
        return expression.named("(" + hint + ")" + expression.name()).typed(exactType());
    }

    /** In a column's name, a user type has its keyspace and a tuple is not said to be frozen. */
    private String spell(CqlType type) {
        String inner = type.innerTypes().stream().map(this::spell).collect(joining(", "));
        if (type instanceof TupleType) {
            return "tuple<" + inner + ">";
        }
        if (type instanceof VectorType vector) {
            return "vector<" + inner + ", " + vector.dimension() + ">";
        }
        if (type instanceof NativeType) {
            return type.toString();
        }
        String thawed = type instanceof UserType user
                ? context.table().keyspace().text() + "." + user.name().text()
                : (type instanceof ListType ? "list<" : type instanceof SetType ? "set<" : "map<") + inner + ">";
        return type.isMultiCell() ? thawed : "frozen<" + thawed + ">";
    }
}
