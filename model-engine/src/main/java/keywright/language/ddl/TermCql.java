package keywright.language.ddl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.Term;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.SchemaCql;

/** Writes a value's term back as CQL, for the definitions that keep one: a view's WHERE clause and a mask's arguments. */
final class TermCql {
    private TermCql() {}

    static String of(Term term) {
        if (term instanceof Term.Constant constant) {
            return constant.kind() == Term.Constant.Kind.STRING ? SchemaCql.string(constant.text()) : constant.text();
        }
        if (term instanceof Term.Composite composite) {
            return composite(composite);
        }
        if (term instanceof Term.Call call) {
            // The word token is reserved, and still needs no quotes here.
            return call.function().toString().replace("\"token\"", "token") + inParentheses(call.arguments());
        }
        if (term instanceof Term.TypeHint hint) {
            return "(" + type(hint.type()) + ")" + of(hint.operand());
        }
        if (term instanceof Term.Cast cast) {
            return "CAST(" + of(cast.operand()) + " AS " + cast.type() + ")";
        }
        if (term instanceof Term.Negation negation) {
            return "- " + of(negation.operand());
        }
        if (term instanceof Term.Arithmetic arithmetic) {
            return of(arithmetic.left()) + " " + arithmetic.operation() + " " + of(arithmetic.right());
        }
        if (term instanceof Term.Null) {
            return "null";
        }
        throw new Refusal(
                ErrorCode.MISPLACED_MARKER, term.span(), "A definition cannot hold a bind marker.", "Write the value.");
    }

    static String inParentheses(List<Term> terms) {
        return list(terms, TermCql::of, "(", ")");
    }

    private static String composite(Term.Composite term) {
        if (term instanceof Term.ListLiteral list) {
            return list(list.elements(), TermCql::of, "[", "]");
        }
        if (term instanceof Term.SetLiteral set) {
            return list(set.elements(), TermCql::of, "{", "}");
        }
        if (term instanceof Term.MapLiteral map) {
            return list(map.entries(), entry -> of(entry.key()) + ": " + of(entry.value()), "{", "}");
        }
        if (term instanceof Term.UserTypeLiteral user) {
            return list(user.fields(), field -> field.name() + ": " + of(field.value()), "{", "}");
        }
        return inParentheses(((Term.TupleLiteral) term).elements());
    }

    private static String type(TypeName name) {
        if (name instanceof TypeName.User user) {
            return user.name().name().toString();
        }
        if (name instanceof TypeName.Frozen frozen) {
            return "frozen<" + type(frozen.inner()) + ">";
        }
        return TypeResolver.resolve(name, null).toString();
    }

    private static <T> String list(List<T> items, Function<T, String> spelling, String open, String close) {
        return items.stream().map(spelling).collect(joining(", ", open, close));
    }
}
