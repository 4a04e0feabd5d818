package keywright.text.assist;

/** A change to a statement that mends what is wrong with it, under a label that says what it does. */
public record QuickFix(String label, Replacement change) {
    public QuickFix movedBy(int distance) {
        return new QuickFix(label, change.movedBy(distance));
    }
}
