package keywright.language.cql;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.grammar.CqlParser.TypeContext;
import keywright.language.cql.grammar.CqlParser.TypeNameContext;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.TypeName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Names;
import keywright.language.types.NativeType;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Builds the trees of types. */
final class TypeBuilder {
    private TypeBuilder() {}

    static TypeName type(TypeContext context) {
        if (context.depth() > Cql.DEEPEST_NESTING) {
            throw SyntaxErrors.tooDeep(TerminalReader.span(context));
        }
        Span span = TerminalReader.span(context);
        if (context.typeName() != null) {
            return named(context.typeName());
        }
        List<TypeName> inner = TerminalReader.each(context.type(), TypeBuilder::type);
        return switch (context.start.getType()) {
            case CqlParser.LIST -> new TypeName.ListOf(inner.get(0), span);
            case CqlParser.SET -> new TypeName.SetOf(inner.get(0), span);
            case CqlParser.MAP -> new TypeName.MapOf(inner.get(0), inner.get(1), span);
            case CqlParser.TUPLE -> new TypeName.TupleOf(inner, span);
            case CqlParser.VECTOR ->
                new TypeName.VectorOf(inner.get(0), dimension(context.INTEGER().getSymbol()), span);
            case CqlParser.FROZEN -> frozen(inner.get(0), span);
            default -> {
                NativeType type = MarshalClasses.resolve(TerminalReader.string(context.start), span);
                yield new TypeName.Native(type, type.toString(), span);
            }
        };
    }

    /** The name in CREATE, ALTER or DROP TYPE, or in a use of a user type. */
    static QualifiedName userTypeName(ParserRuleContext context) {
        String word = context.stop.getText().toLowerCase(Locale.ROOT);
        if (Names.isKeptFromUserTypes(word)) {
            throw new Refusal(
                    ErrorCode.RESERVED_WORD,
                    TerminalReader.span(context),
                    "CQL keeps the word " + word + " from naming a user type.",
                    SqlTypes.advice(word).orElse("Choose another name."));
        }
        return TerminalReader.qualifiedName(context);
    }

    private static TypeName named(TypeNameContext context) {
        Span span = TerminalReader.span(context);
        Optional<NativeType> type =
                context.keyspaceName() == null ? Keywords.nativeType(context.start.getText()) : Optional.empty();
        return type.isPresent()
                ? new TypeName.Native(type.get(), context.start.getText().toLowerCase(Locale.ROOT), span)
                : new TypeName.User(userTypeName(context), span);
    }

    private static TypeName frozen(TypeName inner, Span span) {
        if (inner instanceof TypeName.Native) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    span,
                    "Only a collection, a tuple or a user type can be frozen.",
                    "Leave out frozen<>.");
        }
        return new TypeName.Frozen(inner, span);
    }

    private static int dimension(Token token) {
        long dimension = TerminalReader.wholeNumber(token);
        if (dimension != (int) dimension) {
            throw new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    TerminalReader.span(token),
                    "No vector can have " + dimension + " dimensions.",
                    "");
        }
        return (int) dimension;
    }
}
