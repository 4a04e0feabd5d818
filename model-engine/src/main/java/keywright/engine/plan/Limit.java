package keywright.engine.plan;

import java.util.OptionalInt;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** LIMIT or PER PARTITION LIMIT. Under GROUP BY it counts groups. */
public record Limit(@Nullable CompiledTerm value, Span span) {
    /** What a read without a limit may return. */
    private static final int UNLIMITED = Integer.MAX_VALUE;

    static final Limit NONE = new Limit(null, Span.NONE);

    static Limit of(TermCompiler terms, @Nullable Term term, String receiver) {
        return term == null ? NONE : new Limit(terms.value(term, receiver, NativeType.INT), term.span());
    }

    public boolean isPresent() {
        return value != null;
    }

    /** The number, unless there is no limit or it is a bind marker. */
    public OptionalInt constant() {
        return value != null && value.isConstant() ? OptionalInt.of(positive(value.constant())) : OptionalInt.empty();
    }

    public int evaluate(Bindings bindings) {
        return value == null || value.isUnset(bindings) ? UNLIMITED : positive(value.evaluate(bindings));
    }

    private int positive(@Nullable Bytes limit) {
        if (limit == null || limit.isEmpty() || Values.toInt(limit) <= 0) {
            throw new Refusal(
                    ErrorCode.INVALID_LIMIT, span, "A limit must be 1 or more.", "Leave it out to get every row.");
        }
        return Values.toInt(limit);
    }
}
