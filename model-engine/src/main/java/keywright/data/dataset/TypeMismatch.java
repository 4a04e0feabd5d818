package keywright.data.dataset;

import java.util.function.IntFunction;
import keywright.data.parsing.TypedColumn;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * The values of a dataset's column that a type cannot hold. They are left unset.
 *
 * @param firstPlace where the first of them stands, such as {@code line 17 of events.csv}
 * @param reason a sentence on what is wrong with that one
 */
public record TypeMismatch(Identifier column, CqlType type, int records, String firstPlace, String reason) {
    /** Null if every value fits. */
    static @Nullable TypeMismatch of(Identifier column, CqlType type, TypedColumn typed, IntFunction<String> places) {
        return typed.misfits() == 0
                ? null
                : new TypeMismatch(column, type, typed.misfits(), places.apply(typed.firstMisfit()), typed.reason());
    }

    TypeMismatch followedBy(TypeMismatch later) {
        return new TypeMismatch(column, type, records + later.records, firstPlace, reason);
    }

    public String message() {
        String where = records == 1 ? "at " : "the first at ";
        return "The column " + column + " has " + Amounts.count(records, "value") + " that the type " + type
                + " cannot hold, " + where + firstPlace + ": " + reason;
    }
}
