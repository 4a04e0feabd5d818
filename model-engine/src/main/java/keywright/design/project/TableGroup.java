package keywright.design.project;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * The group that a table stands in on the canvas. The tables of one keyspace that have the same group are framed together.
 *
 * @param folded whether only a list of their names is drawn
 */
public record TableGroup(String name, boolean folded) {
    public TableGroup {
        if (name.isBlank()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A group needs a name.", "");
        }
    }
}
