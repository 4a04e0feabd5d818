package keywright.text.assist;

import keywright.text.splice.Splice;

/** A change to a statement that mends what is wrong with it, under a label that says what it does. */
public record QuickFix(String label, Splice change) {
    public QuickFix movedBy(int distance) {
        return new QuickFix(label, change.movedBy(distance));
    }
}
