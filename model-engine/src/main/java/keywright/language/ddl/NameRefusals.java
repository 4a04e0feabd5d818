package keywright.language.ddl;

import java.util.List;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.types.Identifier;

/** The refusals of a name that is taken, or that names nothing. */
final class NameRefusals {
    private NameRefusals() {}

    /** The refusal of a CREATE without IF NOT EXISTS. */
    static Refusal alreadyThere(ErrorCode code, String kind, Object name, Span span) {
        return new Refusal(
                code,
                span,
                "There is already " + kind + " " + name + ".",
                "Choose another name, or add IF NOT EXISTS.");
    }

    /** The refusal of a name that is not among those known. */
    static Refusal notThere(ErrorCode code, String kind, Name name, List<Identifier> known) {
        return new Refusal(
                code,
                name.span(),
                "There is no " + kind + " " + name + ".",
                SpellingSuggestions.advice(name.identifier().text(), known, ""));
    }
}
